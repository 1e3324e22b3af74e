import { ChevronLeft, ChevronRight, Dices, Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/icon-button.tsx';
import { shortcutOf, useKeys } from '../../../ui/keys.ts';
import { findLine, STRIDES } from '../landmarks.ts';
import { Arena } from './arena.tsx';
import { BATTLE_KEYS } from './keys.ts';
import { Menus } from './menus.tsx';
import { PartyEditor } from './party-editor.tsx';
import type { BattleProps } from './props.ts';
import { Seeds } from './seeds.tsx';

export function Stage(props: BattleProps): ReactNode {
  const { timeline, moment, actions } = props;
  const [dialog, setDialog] = useState<'parties' | 'seeds'>();
  const stride = (by: keyof typeof STRIDES, direction: 1 | -1) => (): void => {
    const found = findLine(timeline, moment.step, STRIDES[by], direction);
    actions.seek(found ?? (direction === 1 ? timeline.last : 0));
  };
  useKeys(BATTLE_KEYS, { event: stride('event', 1), tick: stride('tick', 1) });
  const close = (): void => setDialog(undefined);
  return (
    <div className="battle-stage">
      <Arena {...props} />
      <Menus {...props} />
      <div className="battle-tools">
        {(['event', 'tick'] as const).map((by) => (
          <span key={by} className="battle-stride">
            <IconButton icon={ChevronLeft} label={`Previous ${by}`} onClick={stride(by, -1)} />
            <IconButton
              icon={ChevronRight}
              label={`Next ${by}`}
              text="always"
              shortcut={shortcutOf(BATTLE_KEYS[by])}
              onClick={stride(by, 1)}
            />
          </span>
        ))}
        <span className="spacer" />
        <IconButton
          icon={Users}
          label="Edit parties"
          text="always"
          onClick={() => setDialog('parties')}
        />
        <IconButton
          icon={Dices}
          label="Run 1,000 seeds"
          text="always"
          onClick={() => setDialog('seeds')}
        />
      </div>
      {dialog === 'parties' && <PartyEditor {...props} onClose={close} />}
      {dialog === 'seeds' && <Seeds {...props} onClose={close} />}
    </div>
  );
}
