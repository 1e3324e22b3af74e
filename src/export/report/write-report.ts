import { formatOf } from '../format.ts';
import type { Host, OutputFile } from '../subject.ts';
import { REPORT_FORMATS } from './model.ts';
import type { Report } from './model.ts';

/** A report's files, in the format that the name ends in. The report itself is the last. */
export async function writeReport(
  unnumbered: Report,
  name: string,
  host: Host,
): Promise<OutputFile[]> {
  let number = 0;
  const blocks = unnumbered.blocks.map((block) =>
    block.kind === 'figure' ? { ...block, caption: `Figure ${++number}. ${block.caption}` } : block,
  );
  const report = { ...unnumbered, blocks };
  switch (formatOf(name, REPORT_FORMATS)) {
    case 'html':
      return [{ name, content: await (await import('./html.ts')).htmlReport(report, host) }];
    case 'pdf':
      return [{ name, content: await (await import('./pdf.ts')).pdfReport(report, host) }];
    case 'docx':
      return [{ name, content: await (await import('./docx.ts')).docxReport(report, host) }];
    case 'md':
      return (await import('./markdown.ts')).markdownReport(report, name, host);
  }
}
