import type { Fonts } from '../../render/fonts.ts';
import type { Host } from '../../subject.ts';
import { indentOf, isTurnedAt, leadsOn, MARKER_ROOM, spansOf } from '../model.ts';
import type { Block, FigureBlock, ParagraphBlock, Report } from '../model.ts';
import { inksOf, SIZES, textRoom } from '../paper.ts';
import { paginate } from './paginate.ts';
import type { Page } from './paginate.ts';
import { keepsAt, LEADING, linesOf, moved } from './slab.ts';
import type { Slab, Type } from './slab.ts';
import { spanLines } from './span-lines.ts';
import { tableSlabs } from './table-slabs.ts';

const SPACE_BEFORE = {
  heading: 18,
  paragraph: 7,
  item: 2,
  code: 5,
  table: 8,
  figure: 14,
  player: 0,
};
/** The most lines that move to the next page whole. */
const MOST_WHOLE = { text: 5, code: 24 };

/** A report as pages of marks. The PDF and the preview both draw these. */
export async function typeset(report: Report, fonts: Fonts, host: Host): Promise<Page[]> {
  const { title, author, blocks } = report;
  const parts = [textSlabs(title, { style: 'bold', size: SIZES.title }, false, fonts)];
  if (author) parts.push(textSlabs(author, { style: 'regular', size: SIZES.author }, false, fonts));
  for (const [index, block] of blocks.entries()) {
    await host.pause(index / blocks.length / 2);
    const slabs = slabsOf(block, isTurnedAt(blocks, index), report, fonts);
    const keeps = leadsOn(blocks, index);
    parts.push(
      slabs.map((slab, line) => ({
        ...slab,
        ...(line === 0 && {
          before:
            SPACE_BEFORE['item' in block && block.item ? 'item' : block.kind] +
            (blocks[index - 1]?.kind === 'figure' ? 4 : 0),
          bookmark: block.kind === 'heading' ? block.text : undefined,
        }),
        ...(line === slabs.length - 1 && { keeps }),
      })),
    );
  }
  return paginate(parts.flat(), fonts);
}

function slabsOf(block: Block, isTurned: boolean, { theme }: Report, fonts: Fonts): Slab[] {
  switch (block.kind) {
    case 'heading':
      return textSlabs(
        block.text,
        { style: 'bold', size: SIZES[`heading${block.level}`] },
        isTurned,
        fonts,
      );
    case 'paragraph':
      if (block.item || block.spans) return spanSlabs(block, fonts);
      return textSlabs(block.text, { style: 'regular', size: SIZES.body }, isTurned, fonts);
    case 'code':
      return textSlabs(block.text, { style: 'mono', size: SIZES.code }, isTurned, fonts);
    case 'table':
      return tableSlabs(block, { fonts, inks: inksOf(theme) });
    case 'figure':
      return figureSlabs(block, fonts);
    case 'player':
      return [];
  }
}

function spanSlabs(block: ParagraphBlock, fonts: Fonts): Slab[] {
  const [size, indent] = [SIZES.body, block.item ? indentOf(block.item) : 0];
  const lines = spanLines(spansOf(block), size, textRoom(false).width - indent, fonts);
  if (block.item?.marker)
    lines[0]?.unshift({ text: block.item.marker, style: 'regular', x: -MARKER_ROOM });
  return lines.map((line, index) => ({
    height: size * LEADING,
    marks: line.map((span) => ({ kind: 'text', ...span, x: indent + span.x, y: size, size })),
    keeps: keepsAt(index, lines.length, MOST_WHOLE.text),
    isTurned: false,
  }));
}

function textSlabs(text: string, type: Type, isTurned: boolean, fonts: Fonts): Slab[] {
  const lines = linesOf(text, type, textRoom(isTurned).width, fonts);
  return lines.map((line, index) => ({
    height: type.size * LEADING,
    marks: [{ kind: 'text', text: line, x: 0, y: type.size, ...type }],
    keeps: keepsAt(index, lines.length, MOST_WHOLE[type.style === 'mono' ? 'code' : 'text']),
    isTurned,
  }));
}

function figureSlabs({ figure, caption, scale, isTurned }: FigureBlock, fonts: Fonts): Slab[] {
  const centred = (width: number): number => (textRoom(isTurned).width - width) / 2;
  const [width, height] = [figure.width * scale, figure.height * scale];
  const type = { style: 'italic', size: SIZES.caption } as const;
  const lines = textSlabs(caption, type, isTurned, fonts).map((slab) => ({
    ...slab,
    marks: slab.marks.flatMap((mark) =>
      mark.kind === 'text'
        ? moved([mark], centred(fonts.widthOf(mark.text, type.style, type.size)), 0)
        : [],
    ),
  }));
  const picture = { kind: 'figure', figure, x: centred(width), y: 0, width, height } as const;
  return [{ height: height + 4, marks: [picture], keeps: true, isTurned }, ...lines];
}
