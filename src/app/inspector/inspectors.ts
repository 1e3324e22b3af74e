import { Breakpoints } from './breakpoints.tsx';
import { CallStack } from './call-stack.tsx';
import { Code } from './code.tsx';
import { Output } from './output.tsx';

/** The panels that a debugger has. */
export const INSPECTORS = [
  { id: 'code', title: 'Code', Panel: Code },
  { id: 'stack', title: 'Stack', Panel: CallStack },
  { id: 'output', title: 'Output', Panel: Output },
  { id: 'breakpoints', title: 'Breakpoints', Panel: Breakpoints },
];
