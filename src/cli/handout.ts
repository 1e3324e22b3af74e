import type { Command } from 'commander';
import { formatOf } from '../export/format.ts';
import { REPORT_FORMATS } from '../export/report/model.ts';
import { inFile, readText } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';

export function addCommands(program: Command): void {
  program
    .command('handout')
    .description('check a lesson, and write it as a handout')
    .argument('<LESSON>', "a lesson file, or a lab's name for its bundled lesson")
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
      const handout = await inFile(file, () => handoutOf(readLesson(text), flags.theme, host));
      await saveFiles(await writeReport(handout, flags.output, host));
    });
}
