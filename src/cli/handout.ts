import type { Command } from 'commander';
import { formatOf } from '../export/format.ts';
import { REPORT_FORMATS } from '../export/report/model.ts';
import type { ProgramInput } from '../labs/program/input.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { inFile, readText } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';
import { newRun } from '../timeline/new-run.ts';
import type { Example } from '../timeline/new-run.ts';

async function recordExample(example: Example): Promise<OpenRun> {
  const kept = await (await import('../labs/program/recordings.ts')).recordingOf(example);
  if (kept) return kept;
  const { lab } = await import('../labs/program/lab.ts');
  const { recordRun } = await import('../labs/program/record.ts');
  const sandbox = (await import('../node/sandbox.ts')).newSandbox();
  return recordRun(newRun<ProgramInput>(lab, example).run, sandbox).finally(() => sandbox.stop());
}

export function addCommands(program: Command): void {
  program
    .command('handout')
    .description('check a lesson, and write it as a handout')
    .argument(
      '<LESSON>',
      'a lesson file, or the name of a bundled lesson, such as maze or recursion',
    )
    .requiredOption('-o, --output <FILE>', '.pdf, .html, .docx or .md')
    .option('--theme <NAME>', 'colour or print')
    .option('--font <FILE>', 'a font for glyphs that the built-in ones lack', collect)
    .action(async (file: string, flags: { output: string; theme?: string; font?: string[] }) => {
      formatOf(flags.output, REPORT_FORMATS);
      const { BUNDLED_LESSONS } = await import('../lessons/bundled.ts');
      const { readLesson } = await import('../lessons/read-lesson.ts');
      const { handoutOf } = await import('../lessons/handout.ts');
      const { writeReport } = await import('../export/report/write-report.ts');
      const { exportHost, saveFiles } = await import('../node/export-host.ts');
      const host = await exportHost(flags.font);
      const text = await (BUNDLED_LESSONS.get(file)?.() ?? readText(file));
      const handout = await inFile(file, () =>
        handoutOf(readLesson(text), flags.theme, host, recordExample),
      );
      await saveFiles(await writeReport(handout, flags.output, host));
    });
}
