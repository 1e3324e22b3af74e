import { lazy } from 'react';
import type { ComponentType } from 'react';
import type { Lab } from '../../labs/lab.ts';
import type { SideProps } from '../side-props.ts';
import { CallStack } from './call-stack.tsx';
import { Code } from './code.tsx';

interface Inspector {
  readonly id: string;
  readonly title: string;
  readonly Panel: ComponentType<SideProps>;
}

const Output = lazy(async () => ({ default: (await import('./output.tsx')).Output }));
const Breakpoints = lazy(async () => ({
  default: (await import('./breakpoints.tsx')).Breakpoints,
}));

const INSPECTORS: readonly Inspector[] = [
  { id: 'code', title: 'Code', Panel: Code },
  { id: 'stack', title: 'Stack', Panel: CallStack },
  { id: 'output', title: 'Output', Panel: Output },
  { id: 'breakpoints', title: 'Breakpoints', Panel: Breakpoints },
];

/** The panels that a debugger has. A program's own pane has its code and its output already. */
export function inspectorsOf(lab: Lab): readonly Inspector[] {
  return INSPECTORS.filter(({ id }) => !lab.stage || !['code', 'output'].includes(id));
}
