import { FilePlus, Pencil, Printer, Save, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUNDLED_LESSONS, PROGRAM_LESSONS } from '../../lessons/bundled.ts';
import { readLesson } from '../../lessons/read-lesson.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { download } from '../../ui/browser-files.ts';
import { pageHost } from '../../ui/export-host.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { lessonText } from '../../workspace/lesson.ts';
import { attempt, notify } from '../notices.tsx';
import { arrange, keep, useShelf, workspace } from '../workspace.ts';
import { keepLesson, lessonJob, openLesson } from './walk.ts';
import { firstDraft } from './writing.ts';

/** A draft that does not read yet still needs a name. */
const titleOf = (text: string): string =>
  /^title\s*:(.*)/im.exec(text)?.[1]?.trim() || 'Untitled lesson';

function saveHandout(id: string): Promise<void> {
  return lessonJob.run('Writing', async (pause) => {
    const { handoutOf } = await import('../../lessons/handout.ts');
    const { writeReport } = await import('../../export/report/write-report.ts');
    const { saveFiles } = await import('../exporting/saving.ts');
    const host = pageHost(pause, notify, workspace().fonts);
    const lesson = readLesson(await lessonText(workspace(), id));
    const stem = stemOf(lesson.title);
    await saveFiles(
      await writeReport(
        await handoutOf(lesson, undefined, host, workspace().record),
        `${stem}.pdf`,
        host,
      ),
      stem,
    );
  });
}

/** Which lesson is open, and what can be done with it as a file. */
export function LessonBar({
  id,
  onEdit,
}: {
  id: string | undefined;
  onEdit: (id: string | undefined) => void;
}): ReactNode {
  const own = useShelf('lesson');
  const choose = (chosen: string): void => {
    onEdit(undefined);
    attempt(() =>
      openLesson(chosen).catch((error: unknown) => {
        if (own.has(chosen)) onEdit(chosen);
        throw error;
      }),
    );
  };
  const save = async (which: string): Promise<void> => {
    const text = await lessonText(workspace(), which);
    download(`${stemOf(titleOf(text))}.lesson.md`, text);
  };
  const remove = (which: string): void => {
    if (!confirm('Remove this lesson from the browser?')) return;
    onEdit(undefined);
    arrange({ lesson: undefined });
    keep({ kind: 'lesson', id: which, item: undefined });
  };
  return (
    <div className="bar">
      <select
        className="spacer"
        aria-label="Open a lesson"
        value={id ?? ''}
        onChange={(event) => choose(event.target.value)}
      >
        {!id && <option value="">Choose a lesson</option>}
        {[...BUNDLED_LESSONS.keys()].map((lab) => (
          <option key={lab} value={lab}>
            {PROGRAM_LESSONS.get(lab) ?? `The ${lab.replace('-', ' ')} lesson`}
          </option>
        ))}
        {[...own].map(([key, { text }]) => (
          <option key={key} value={key}>
            Yours: {titleOf(text)}
          </option>
        ))}
      </select>
      <IconButton
        icon={FilePlus}
        label="New lesson"
        onClick={() => attempt(() => onEdit(keepLesson(firstDraft())))}
      />
      {id && (
        <>
          <IconButton
            icon={Pencil}
            label={own.has(id) ? 'Edit the lesson' : 'Edit a copy'}
            onClick={() =>
              attempt(async () =>
                onEdit(own.has(id) ? id : keepLesson(await lessonText(workspace(), id))),
              )
            }
          />
          <IconButton icon={Save} label="Save the lesson" onClick={() => attempt(() => save(id))} />
          <IconButton
            icon={Printer}
            label="Handout"
            onClick={() => attempt(() => saveHandout(id))}
          />
          {own.has(id) && (
            <IconButton icon={Trash2} label="Remove the lesson" onClick={() => remove(id)} />
          )}
        </>
      )}
    </div>
  );
}
