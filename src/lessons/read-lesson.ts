import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { MOST_CHOICES } from '../rooms/lecture.ts';
import { DIRECTIVES, LESSON_VERSION, VERSION_LINE } from './format.ts';
import type { Directive, Lesson, Slide } from './format.ts';

const MOST_SLIDES = 500;
/** Markdown parsers slow down badly on long, odd text. */
const LONGEST_NOTES = 10_000;
const FENCE = /^\s*(`{3,}|~{3,})/;

/** Reads a lesson's text. docs/lessons.md gives the format. Whether its runs work shows when they are staged. */
export function readLesson(text: string): Lesson {
  const lines = text.split('\n');
  const starts = headingsIn(lines);
  const head = lines.slice(0, starts[0]);
  const versionAt = head.findIndex((line) => VERSION_LINE.test(line));
  const version = VERSION_LINE.exec(head[versionAt] ?? '')?.[1];
  const place = { line: Math.max(1, versionAt + 1) };
  if (version === undefined || !/^[1-9]\d*$/.test(version))
    throw new InputError(
      'this is not a lesson',
      `start it with the line "chalkstep-lesson: ${LESSON_VERSION}"`,
      place,
    );
  if (Number(version) > LESSON_VERSION)
    throw new InputError(
      `the lesson has format version ${version}, and this Chalkstep reads up to ${LESSON_VERSION}`,
      'update Chalkstep to open it',
      place,
    );
  const stray = head.findIndex((line) => /^\s*@[a-z]/i.test(line));
  if (stray >= 0)
    throw new InputError(
      'this line belongs to no slide',
      'put a heading such as "## First slide" above it',
      { line: stray + 1 },
    );
  if (starts.length > MOST_SLIDES)
    throw new InputError(`a lesson may have ${MOST_SLIDES} slides`, 'split it', {
      line: (starts[MOST_SLIDES] ?? 0) + 1,
    });
  const [first, ...rest] = starts.map((start, index) =>
    readSlide(lines.slice(start, starts[index + 1]), start + 1),
  );
  if (!first)
    throw new InputError(
      'the lesson has no slide',
      'start each with a heading such as "## First slide"',
      { line: lines.length },
    );
  const title = head
    .map((line) => /^\s*(?:title\s*:|#\s)(.*)/i.exec(line)?.[1]?.trim())
    .find(Boolean);
  return { title: title?.replace(/^(["'])(.*)\1$/, '$2') ?? first.title, slides: [first, ...rest] };
}

/** The index of the line that closes the fence opened at `start`. */
function fenceEnd(lines: readonly string[], start: number, firstLine: number): number {
  const mark = FENCE.exec(lines[start] ?? '')?.[1] ?? '';
  for (let index = start + 1; index < lines.length; index += 1)
    if (lines[index]?.trim().startsWith(mark)) return index;
  throw new InputError('this fenced block never ends', `close it with ${mark.slice(0, 10)}`, {
    line: firstLine + start,
  });
}

function headingsIn(lines: readonly string[]): number[] {
  const starts: number[] = [];
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    if (FENCE.test(line)) index = fenceEnd(lines, index, 1);
    else if (/^\s*##(?!#)/.test(line)) starts.push(index);
  }
  return starts;
}

function readSlide(lines: readonly string[], firstLine: number): Slide {
  const notes: string[] = [];
  const directives: Directive[] = [];
  const choices: Slide['choices'][number][] = [];
  for (let index = 1; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    const [, word, rest = ''] = /^\s*@([a-z]+):?(?:\s(.*))?$/is.exec(line) ?? [];
    const box = /^\s*[-*+]\s*\[([ x]?)\](.*)/i.exec(line);
    const latest = directives.at(-1);
    if (FENCE.test(line)) {
      const end = fenceEnd(lines, index, firstLine);
      if (latest?.name === 'input' && latest.block === undefined)
        directives.splice(-1, 1, { ...latest, block: lines.slice(index + 1, end).join('\n') });
      else notes.push(lines.slice(index, end + 1).join('\n'));
      index = end;
    } else if (word !== undefined) {
      const place = { line: firstLine + index };
      const name = DIRECTIVES.find((one) => one === word.toLowerCase());
      if (!name)
        throw new InputError(
          `there is no directive ${quoted(`@${word}`)}`,
          `use ${listed(
            DIRECTIVES.map((one) => `@${one}`),
            'or',
          )}, or write \\@ for a plain @`,
          place,
        );
      directives.push({ name, rest: rest.trim(), place });
    } else if (box && directives.some(({ name }) => name === 'ask'))
      choices.push({ text: box[2]?.trim() ?? '', isRight: !!box[1]?.trim() });
    else notes.push(line);
  }
  const slide = {
    title: lines[0]?.replace(/^\s*##/, '').trim() ?? '',
    line: firstLine,
    notes: notes.join('\n').trim(),
    directives,
    choices,
  };
  checkSlide(slide);
  return slide;
}

function checkSlide({ notes, line, directives, choices }: Slide): void {
  if (notes.length > LONGEST_NOTES)
    throw new InputError("this slide's notes are over 10,000 characters", 'split the slide', {
      line,
    });
  const [question, second] = directives.filter(({ name }) => name === 'ask' || name === 'predict');
  if (second)
    throw new InputError(
      'a slide has one question',
      'start a new slide for this one',
      second.place,
    );
  if (question?.name !== 'ask') return;
  const different = new Set(choices.map(({ text }) => text)).size;
  if (
    different < 2 ||
    different < choices.length ||
    different > MOST_CHOICES ||
    choices.filter(({ isRight }) => isRight).length !== 1
  )
    throw new InputError(
      `a question needs 2 to ${MOST_CHOICES} different choices, of which one is right`,
      'list them as "- [ ] wrong" and "- [x] right"',
      question.place,
    );
}
