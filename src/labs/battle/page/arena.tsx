import type { CSSProperties, ReactNode } from 'react';
import { ViewPanel } from '../../../ui/view-panel.tsx';
import { battleBoard } from '../board/figure.ts';
import { usualSize } from '../board/layout.ts';
import type { BattleProps } from './props.ts';

/** The board. Where the page scrolls, its height follows from its width. */
export function Arena({ run, moment, timeline, theme, actions }: BattleProps): ReactNode {
  const [wide, tall] = [usualSize(run.input, 'wide'), usualSize(run.input, 'tall')];
  const ratios = { '--tall': tall.width / tall.height, '--wide': wide.width / wide.height };
  return (
    <div className="battle-arena" style={ratios as CSSProperties}>
      <ViewPanel
        view={battleBoard}
        timeline={timeline}
        moment={moment}
        theme={theme}
        onAction={(action) => action.type === 'send' && actions.send(action.line)}
      />
    </div>
  );
}
