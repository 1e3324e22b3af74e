import type { Entrant } from '../../../labs/assignment.ts';
import type { SourceFile } from '../../../trace/trace.ts';
import type { Site } from './build.ts';
import type { Reach } from './reach.ts';
import type { Source } from './sources.ts';

const fileOf = ({ name, text }: Source): SourceFile => ({ name, text });

/** A source, with the others that it needs, for the recorder. */
export function recorded(code: Source, { sources }: Reach, { sandbox }: Site): Entrant {
  return { code: fileOf(code), beside: sources.filter((one) => one !== code).map(fileOf), sandbox };
}
