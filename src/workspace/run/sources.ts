import type { ProgramInput } from '../../labs/program/input.ts';
import type { Shown } from './shown.ts';

/** A program as the user has typed it. A lab has none, nor has a scenario's run that knows no home. */
export function sourcesOf(shown: Shown): Pick<ProgramInput, 'files' | 'main'> | undefined {
  const { lab, run, draft } = shown.home ?? shown;
  const input = run.input as ProgramInput;
  return lab.stage && !input.tested ? ((draft as ProgramInput | undefined) ?? input) : undefined;
}
