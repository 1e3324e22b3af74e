import { memoryView } from '../../diagrams/memory/view.ts';
import type { LabFile } from '../../export/subject.ts';
import type { ClassModel } from '../../sources/class-model.ts';
import { outlinedModel } from '../../sources/outlines.ts';
import { lineText } from '../../trace/console.ts';
import { memoryJson } from '../../trace/memory-json.ts';
import { questionAt } from '../../trace/questions.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { variablesIn } from '../../trace/variables.ts';
import type { Lab, Parts, Staging, TextList } from '../lab.ts';
import { loadFile } from './load-file.ts';

const MEMORY_FILE: LabFile<Traced> = {
  id: memoryView.id,
  title: memoryView.title,
  extensions: ['json'],
  make: ({ context }) =>
    Promise.resolve(`${JSON.stringify(memoryJson(context.memory), null, 2)}\n`),
};

async function classesOf({ outlines }: Trace, { sources, given }: Staging): Promise<ClassModel> {
  const read: ClassModel = outlines
    ? outlinedModel(outlines)
    : await (await import('../../sources/read-classes.ts')).readClasses(sources, loadFile);
  const { classes } = outlinedModel(given);
  const others = classes.filter(({ name }) => !read.classes.some((one) => one.name === name));
  return { ...read, classes: [...read.classes, ...others] };
}

function printed({ console }: Traced): TextList {
  const at = (index: number): { text: string } => {
    const line = console.get(index);
    return { text: line ? lineText(line) : '' };
  };
  return { title: 'Printed', length: console.length, follow: 'last', at };
}

/** What a recorded run shows of itself, beside its lab's board if there is one. */
export function tracedParts(lab: Lab, trace: Trace, staging: Staging): Parts {
  let classes: Promise<ClassModel> | undefined;
  // A log has only calls, and a trace of version 1 only the texts of its variables.
  const hasMemory = trace.kind === 'code' && !trace.outlines;
  const parts: Parts<Traced> = {
    board: lab.board,
    views: hasMemory ? [memoryView] : [],
    files: hasMemory ? [MEMORY_FILE] : [],
    hasMachine: false,
    classes: () => (classes ??= classesOf(trace, staging)),
    variables: (context) => ({ ...variablesIn(context.memory), ...staging.variables?.(context) }),
    lists: (context) => [
      ...(lab.lists?.(context) ?? []),
      ...(context.console.length > 0 || !lab.board ? [printed(context)] : []),
    ],
    questionAt: hasMemory ? questionAt : undefined,
  };
  return parts;
}
