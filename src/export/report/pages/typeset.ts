import type { Fonts } from '../../render/fonts.ts';
import type { Host } from '../../subject.ts';
import { indentOf, isTurnedAt, leadsOn, MARKER_ROOM } from '../model.ts';
import type { Block, FigureBlock, ListPlace, Report } from '../model.ts';
import { inksOf, SIZES, textRoom } from '../paper.ts';
import { paginate } from './paginate.ts';
import type { Page } from './paginate.ts';
import { keepsAt, LEADING, linesOf, moved } from './slab.ts';
import type { Mark, Slab, Type } from './slab.ts';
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
      if (block.item) return itemSlabs(block.text, block.item, fonts);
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

function itemSlabs(text: string, item: ListPlace, fonts: Fonts): Slab[] {
  const [type, indent] = [{ style: 'regular', size: SIZES.body } as const, indentOf(item)];
  const marker: Mark = {
    kind: 'text',
    text: item.marker,
    x: indent - MARKER_ROOM,
    y: type.size,
    ...type,
  };
  return textSlabs(text, type, false, fonts, indent).map((slab, line) =>
    line === 0 && item.marker ? { ...slab, marks: [marker, ...slab.marks] } : slab,
  );
}

function textSlabs(text: string, type: Type, isTurned: boolean, fonts: Fonts, x = 0): Slab[] {
  const lines = linesOf(text, type, textRoom(isTurned).width - x, fonts);
  return lines.map((line, index) => ({
    height: type.size * LEADING,
    marks: [{ kind: 'text', text: line, x, y: type.size, ...type }],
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
