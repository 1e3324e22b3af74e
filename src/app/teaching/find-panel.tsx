import { Bookmark, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Square } from '../../../machines/kit/square.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import { conditionFor } from '../../labs/runs/condition.ts';
import { stepsWhere } from '../../timeline/search.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { shortcutOf } from '../../ui/keys.ts';
import type { Query } from '../../workspace/context.ts';
import { actions } from '../actions.ts';
import { pageKeys } from '../key-table.ts';
import { attempt, dismiss, notify } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { squareClicks } from '../studio/figure-actions.ts';
import { keep, send, useShelf } from '../workspace.ts';
import { addBookmark, bookmarksOf } from './bookmarks.ts';
import { finding } from './finding.ts';
import { Found } from './found-steps.tsx';
import './teaching.css';

const find = (query: Query): void => send({ type: 'FIND', query });

function Ask({
  label,
  example,
  action,
  onAsk,
}: {
  label: string;
  example: string;
  action: string;
  onAsk: (text: string) => void;
}): ReactNode {
  const [text, setText] = useState('');
  return (
    <form
      className="row tight"
      onSubmit={(event) => {
        event.preventDefault();
        onAsk(text.trim());
      }}
    >
      <input
        className="spacer"
        size={8}
        required
        aria-label={label}
        placeholder={example}
        value={text}
        spellCheck={false}
        onChange={(event) => setText(event.target.value)}
      />
      <button>{action}</button>
    </form>
  );
}

/** Search, run until, and bookmarks. */
export function Side(props: SideProps): ReactNode {
  const {
    session: { shown },
    moment,
  } = props;
  const marked = bookmarksOf(shown, useShelf('bookmark'));
  useEffect(() => {
    const list = (square: Square): boolean => (find({ square }), false);
    squareClicks.add(list);
    return () => void squareClicks.delete(list);
  }, []);
  const runUntil = (text: string): Promise<void> =>
    finding.run('Running', async (pause) => {
      dismiss();
      for await (const { step } of stepsWhere(
        shown.timeline,
        moment.step + 1,
        conditionFor(text, shown, moment),
        pause,
      ))
        return actions.seek(step);
      notify(`No later step has ${text}.`);
    });
  return (
    <div className="padded finder">
      <Ask
        label="Words in captions and messages"
        example="words"
        action="Search"
        onAsk={(words) => (dismiss(), find({ words }))}
      />
      <Ask
        label="A state or a condition"
        example="depth > 3, or a state"
        action="Run until"
        onAsk={(text) => attempt(() => runUntil(text))}
      />
      <JobProgress job={finding} />
      <IconButton
        icon={Bookmark}
        label="Bookmark this step"
        text="always"
        shortcut={shortcutOf(pageKeys(shown.page).bookmark)}
        onClick={({ currentTarget }) => {
          flushSync(() => addBookmark(shown, moment.step, moment.caption));
          currentTarget.parentElement
            ?.querySelector<HTMLInputElement>(`input[data-step="${moment.step}"]`)
            ?.select();
        }}
      />
      {marked.map(([id, mark]) => (
        <div key={id} className="row tight">
          <button
            type="button"
            aria-label={`Go to step ${mark.step}`}
            aria-pressed={mark.step === moment.step}
            onClick={() => actions.seek(mark.step)}
          >
            {withCommas(mark.step)}
          </button>
          <input
            className="spacer"
            size={8}
            aria-label={`Note on step ${mark.step}`}
            data-step={mark.step}
            value={mark.note}
            onChange={(event) =>
              keep({ kind: 'bookmark', id, item: { ...mark, note: event.target.value } })
            }
          />
          <IconButton
            icon={Trash2}
            label={`Remove the bookmark on step ${mark.step}`}
            onClick={() =>
              send({
                type: 'DISCARD',
                change: { kind: 'bookmark', id, item: undefined },
                said: `The bookmark on step ${withCommas(mark.step)} is removed.`,
              })
            }
          />
        </div>
      ))}
      <Found {...props} />
    </div>
  );
}
