import { InputError } from '../../machines/kit/input-error.ts';
import type { ClassModel } from '../diagrams/class/model.ts';
import { errorOf, failedTrace, packTrace, unpackTrace } from '../sandbox/trace.ts';
import type { ClassOutline, Trace } from '../sandbox/trace.ts';
import type { Run } from '../timeline/run.ts';
import type { Assignment, Entrant } from './assignment.ts';
import type { Lab } from './lab.ts';
import { builtInOf, openRun } from './open-run.ts';
import type { OpenRun } from './open-run.ts';
import { TracedSource } from './traced-source.ts';
import type { Traced } from './traced-source.ts';

const MOST_LISTED_LINES = 3000;

export async function assignmentOf(lab: Lab): Promise<Assignment<unknown, object>> {
  if (lab.assignment) return (await lab.assignment()) as Assignment<unknown, object>;
  throw new InputError(`the ${lab.id} lab has no assignment`, "use the lab's own machine");
}

/** A lab whose steps are a student's. Its board, its result and its scenarios stay the lab's own. */
export async function tracedLab(builtIn: Lab, trace: Trace | string): Promise<Lab> {
  if (typeof trace === 'string') return tracedLab(builtIn, unpackTrace(trace));
  const assignment = await assignmentOf(builtIn);
  const lines = trace.source.split('\n');
  const listed =
    lines.length <= MOST_LISTED_LINES
      ? lines.map((text, index) => ({ id: String(index + 1), text }))
      : [{ text: 'This is too long to list.' }];
  const lab: Lab<unknown, Traced> = {
    ...builtIn,
    student: { builtIn, name: trace.name, code: trace.kind === 'code' ? trace.source : undefined },
    fault: trace.fault && errorOf(trace.fault),
    options: [],
    bugs: [],
    seeded: false,
    questionAt: undefined,
    transcript: undefined,
    start: (run) => ({
      source: new TracedSource({ trace, lines, assignment }, assignment.first(run)),
      listing: { [trace.name]: listed },
      opening: `These are the steps of ${trace.name}.`,
      actor: 'Lab',
      squareOf: (context) => assignment.squareOf(context),
      depthOf: assignment.depthOf?.bind(assignment),
      treeOperations: trace.classes.flatMap(({ methods }) => methods.map(({ name }) => name)),
    }),
    classes: () => Promise.resolve(modelOf([...trace.classes, ...assignment.given])),
    async vocabulary() {
      const own = await builtIn.vocabulary();
      return trace.fault ? { ...own, record: () => refuseToRecord(trace.name) } : own;
    },
    variables: (context) => ({
      ...context.frames?.top.variables,
      ...assignment.variables?.(context),
    }),
    lists: (context) => [
      ...(builtIn.lists?.(context) ?? []),
      ...(context.printed.length > 0
        ? [
            {
              title: 'Printed',
              length: context.printed.length,
              follow: 'last' as const,
              at: (index: number) => ({ text: context.printed.get(index) ?? '' }),
            },
          ]
        : []),
    ],
  };
  return lab;
}

/** A scenario fails once it comes to a fault in the code, whatever it expects. */
function refuseToRecord(name: string): never {
  throw new InputError(
    `${name} stops with a fault, so no scenario of this run can pass`,
    'mend that, run it again, and then record',
  );
}

export async function openTrace(lab: Lab, run: Run, trace: Trace): Promise<OpenRun> {
  return openRun(await tracedLab(builtInOf(lab), trace), {
    ...run,
    options: {},
    events: [],
    maxSteps: Math.max(run.maxSteps, trace.events.length + 1),
    trace: packTrace(trace),
  });
}

/** Runs a student's work on a run's input. */
export async function traceEntrant(entrant: Entrant, lab: Lab, run: Run): Promise<Trace> {
  if ('launch' in entrant)
    return (await assignmentOf(lab)).traceProgram(entrant.name, entrant.launch, run);
  const { code, sandbox, isQuick } = entrant;
  const job = {
    lab: lab.id,
    task: 'trace',
    code,
    data: { input: run.input, seed: run.seed, isQuick },
  };
  return sandbox.do(job).then(
    (trace) => trace as Trace,
    (error: unknown) => failedTrace(code, error),
  );
}

function modelOf(outlines: readonly ClassOutline[]): ClassModel {
  const unique = outlines.filter(
    ({ name }, index) => outlines.findIndex((one) => one.name === name) === index,
  );
  const member = (
    name: string,
  ): { name: string; type: string; visibility: '+' | '-'; isStatic: boolean } => ({
    name,
    type: '',
    visibility: name.startsWith('#') ? '-' : '+',
    isStatic: false,
  });
  const has = (name: string | undefined): name is string => unique.some((one) => one.name === name);
  return {
    classes: unique.map(({ name, fields, methods }) => ({
      name,
      kind: 'class',
      attributes: fields.map(member),
      operations: methods.map((method) => ({
        ...member(method.name),
        isAbstract: false,
        parameters: method.parameters.map((parameter) => ({ name: parameter, type: '' })),
      })),
    })),
    relations: unique.flatMap(({ name, parent }) =>
      has(parent) && parent !== name ? [{ kind: 'extends' as const, from: name, to: parent }] : [],
    ),
  };
}
