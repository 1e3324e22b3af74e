import type { Place } from '../../machines/kit/input-error.ts';

export const LESSON_VERSION = 1;
export const DIRECTIVES = [
  'run',
  'packed',
  'input',
  'send',
  'step',
  'through',
  'show',
  'compare',
  'predict',
  'ask',
  'because',
] as const;

/** A line such as `@step 12`. */
export interface Directive {
  readonly name: (typeof DIRECTIVES)[number];
  readonly rest: string;
  readonly place: Place;
  /** The fenced text under `@input`. */
  readonly block?: string;
}

export interface Slide {
  readonly title: string;
  readonly line: number;
  /** Markdown. */
  readonly notes: string;
  readonly directives: readonly Directive[];
  /** The choices under `@ask`. */
  readonly choices: readonly { readonly text: string; readonly isRight: boolean }[];
}

export interface Lesson {
  readonly title: string;
  readonly slides: readonly [Slide, ...Slide[]];
}

export const VERSION_LINE = /^[ \t]*chalkstep-lesson[ \t]*:[ \t]*(\S*)/im;

export function isLesson(text: string): boolean {
  return VERSION_LINE.test(text.slice(0, 2000));
}
