import { useDeferredValue, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { openRun } from '../labs/runs/open-run.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { newRun } from '../timeline/new-run.ts';
import type { Options } from '../timeline/run.ts';
import type { Moment } from '../timeline/timeline.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { inPageWords } from '../ui/field-names.ts';
import { messageOf } from '../ui/message-of.ts';
import { OptionField } from '../ui/option-field.tsx';
import { ViewPanel } from '../ui/view-panel.tsx';
import type { Arrival } from '../workspace/context.ts';
import type { Shown } from '../workspace/run/shown.ts';
import { newId } from '../workspace/storage/kinds.ts';
import { attempt } from './notices.tsx';
import { showRun } from './opening.ts';
import { useTheme } from './theme.ts';

interface Preview {
  readonly opened?: OpenRun & { moment: Moment };
  readonly guesses: readonly string[];
  readonly fault?: string;
}

function previewOf({ lab, run: current }: Shown, arrival: Arrival, options: Options): Preview {
  try {
    const { run, guesses } = newRun(lab, arrival, { ...current.options, ...options });
    const opened = openRun(lab, { ...run, seed: current.seed });
    return {
      opened: { ...opened, moment: opened.timeline.momentAt(0) },
      guesses: guesses.map(inPageWords),
    };
  } catch (error) {
    return { guesses: [], fault: messageOf(error) };
  }
}

/** Shows how a file will be read, with the options that settle a doubt. The open run stays as it is. */
export function OpenDialog({
  shown,
  arrival,
  onClose,
}: {
  shown: Shown;
  arrival: Arrival;
  onClose: () => void;
}): ReactNode {
  const { page } = shown;
  const { lab } = shown;
  const theme = useTheme();
  const [options, setOptions] = useState<Options>({});
  const settled = useDeferredValue(options);
  const { opened, guesses, fault } = useMemo(
    () => previewOf(shown, arrival, settled),
    [shown, arrival, settled],
  );
  const open = (): void => {
    onClose();
    const file = page.keepsFile ? { id: newId(), text: arrival.text } : undefined;
    if (opened) attempt(() => showRun(opened, { isOwn: true, file }));
  };
  return (
    <Dialog title={`Open ${arrival.title}`} onClose={onClose}>
      <Boundary retryOn={settled}>
        {page.Preview ? (
          <page.Preview
            text={arrival.text}
            theme={theme}
            options={options}
            setOptions={setOptions}
            reading={opened && { input: opened.run.input, guesses }}
          />
        ) : (
          <>
            <div className="row">
              {lab.options
                .filter(({ stage }) => stage === 'read')
                .map((option) => (
                  <OptionField
                    eager
                    key={option.name}
                    option={option}
                    value={options[option.name] ?? ''}
                    onChange={(value) => setOptions({ ...options, [option.name]: value })}
                  />
                ))}
            </div>
            <div className="preview">
              {opened && lab.board ? (
                <ViewPanel
                  view={lab.board}
                  timeline={opened.timeline}
                  moment={opened.moment}
                  theme={theme}
                />
              ) : (
                <pre tabIndex={0}>{arrival.text.slice(0, 4000)}</pre>
              )}
            </div>
          </>
        )}
      </Boundary>
      {fault && (
        <p className="notice error" role="alert">
          {fault}
        </p>
      )}
      <ul className="guesses" aria-label="Guesses" aria-live="polite">
        {[arrival.guess, ...guesses].map((guess) => guess && <li key={guess}>{guess}</li>)}
      </ul>
      <footer>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="primary"
          disabled={!opened || settled !== options}
          onClick={open}
        >
          Open
        </button>
      </footer>
    </Dialog>
  );
}
