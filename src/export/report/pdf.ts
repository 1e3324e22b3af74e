import { Fonts } from '../render/fonts.ts';
import { Pdf } from '../render/pdf.ts';
import type { Host } from '../subject.ts';
import type { Report } from './model.ts';
import { typeset } from './pages/typeset.ts';
import { pageSize } from './paper.ts';

export async function pdfReport(report: Report, host: Host): Promise<Uint8Array> {
  const fonts = await Fonts.open(host);
  const pages = await typeset(report, fonts, host);
  const pdf = new Pdf(report.title, fonts, report.author);
  const { document } = pdf;
  for (const [index, { isTurned, marks, bookmarks }] of pages.entries()) {
    await host.pause((1 + index / pages.length) / 2);
    const { width, height } = pageSize(isTurned);
    document.addPage({ size: [width, height], margin: 0 });
    for (const bookmark of bookmarks) document.outline.addItem(bookmark);
    for (const mark of marks) {
      if (mark.kind === 'figure') pdf.draw(mark.figure, report.theme, mark);
      else if (mark.kind === 'text') {
        document.fillColor(mark.ink ?? '#000000');
        pdf.write(mark.text, mark.x, mark.y, mark.style, mark.size);
      } else document.rect(mark.x, mark.y, mark.width, mark.height).fill(mark.ink);
    }
  }
  return pdf.finish();
}
