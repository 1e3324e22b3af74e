import type { ListingLine } from '../../../machines/kit/listing.ts';
import { counted, listed, shortened } from '../../../machines/kit/words.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { StatedInput } from '../subject.ts';
import type { Block } from './model.ts';

/** Of all a program's files together: about ten pages. */
const MOST_LINES = 600;
const LONGEST_LINE = 400;

/** Lines with their numbers, which count from `first`. The current one is marked. */
function numbered(lines: readonly string[], first: number, current?: number): string {
  const width = String(first + lines.length - 1).length;
  return lines
    .map((text, index) => {
      const number = first + index;
      const mark = current === undefined ? '' : number === current ? '> ' : '  ';
      const code = shortened(text.replaceAll('\t', '    '), LONGEST_LINE);
      return `${mark}${String(number).padStart(width)}  ${code}`.trimEnd();
    })
    .join('\n');
}

/** Each file under its name, while there is room for it whole. The others are named. */
export function listingBlocks(files: StatedInput['files']): Block[] {
  const blocks: Block[] = [];
  const leftOut: string[] = [];
  let room = MOST_LINES;
  for (const { name, text } of files) {
    const lines = text.replace(/\n$/, '').split('\n');
    if (lines.length > room) {
      leftOut.push(`${name} (${counted(lines.length, 'line')})`);
      continue;
    }
    room -= lines.length;
    blocks.push(
      { kind: 'paragraph', text: `${name}:` },
      { kind: 'code', text: numbered(lines, 1) },
    );
  }
  if (leftOut.length > 0)
    blocks.push({ kind: 'paragraph', text: `The saved run also has ${listed(leftOut)}.` });
  return blocks;
}

/** The code of a step, with its line marked: a lab's whole listing, or at most `most` lines of a program's file. */
export function codeAt(timeline: Timeline, step: number, most: number): string {
  const { listing, recorded } = timeline.program;
  const current = timeline.lineAt(step);
  const [first = []] = Object.values(listing);
  const marked = ({ id, text }: ListingLine): string =>
    `${id && id === current ? '>' : ' '} ${text}`;
  if (!recorded) return first.map(marked).join('\n');

  const { file, line } = current ? recorded.placeOf(current) : recorded.placeOf('0');
  const lines = listing[file] ?? first;
  const from = Math.max(0, Math.min(line - Math.ceil(most / 2), lines.length - most));
  const near = lines.slice(from, from + most).map(({ text }) => text);
  if (near.at(-1) === '') near.pop();
  return `${file}\n${numbered(near, from + 1, line)}`;
}
