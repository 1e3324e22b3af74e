import type { Spelling } from './trace.ts';

export const JSON_SPELLING: Spelling = { null: 'null', true: 'true', false: 'false', quote: '"' };

export const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** One of a lab's own names, such as `showPosition`, as the student's language writes it. */
export const spelledName = (name: string, spelling?: Spelling): string =>
  spelling?.isSnakeCase ? snakeCase(name) : name;

export const spelledTruth = (truth: boolean, spelling = JSON_SPELLING): string =>
  spelling[`${truth}`];
