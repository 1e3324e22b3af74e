import { InputError } from '../../../machines/kit/input-error.ts';
import type { Run } from '../../timeline/run.ts';
import type { Program } from '../../timeline/step-source.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { errorOf } from '../../trace/fault.ts';
import { listingOf, placeOfLine } from '../../trace/listing.ts';
import { packTrace, unpackTrace } from '../../trace/packing.ts';
import { spelledName } from '../../trace/spelling.ts';
import type { Trace } from '../../trace/trace.ts';
import { traceSource } from '../../trace/trace-source.ts';
import type { Interpreter, Traced } from '../../trace/trace-source.ts';
import { WATCHING } from '../../trace/watches.ts';
import { emptyTrace, failedTrace } from '../../trace/writer.ts';
import { inPageWords } from '../../ui/field-names.ts';
import type { Assignment, Entrant } from '../assignment.ts';
import type { Lab, Staging } from '../lab.ts';
import { openRun } from '../runs/open-run.ts';
import type { OpenRun } from '../runs/open-run.ts';
import { tracedParts } from './traced-parts.ts';

export async function assignmentOf(lab: Lab): Promise<Assignment<unknown, object>> {
  if (lab.assignment) return (await lab.assignment()) as Assignment<unknown, object>;
  throw new InputError(`the ${lab.id} lab has no assignment`, "use the lab's own machine");
}

/** An assignment is a program with a board, on which its moves are made. */
async function onBoard(lab: Lab, run: Run, trace: Trace): Promise<Staging> {
  const assignment = await assignmentOf(lab);
  return {
    actor: 'Lab',
    sources: trace.files,
    given: assignment.given.map((outline) => ({
      ...outline,
      methods: outline.methods.map((one) => ({
        ...one,
        name: spelledName(one.name, trace.spelling),
      })),
    })),
    first: assignment.first(run),
    apply: (context, name, values) => assignment.apply(context, name, values, trace),
    last: (context) => (trace.fault ? { context, caption: '' } : assignment.last(context)),
    squareOf: (context) => assignment.squareOf(context),
    depthOf: assignment.depthOf?.bind(assignment),
    variables: assignment.variables?.bind(assignment),
  };
}

function faultCaption({ fault, files }: Trace): string | undefined {
  if (!fault) return undefined;
  const file = files.length > 1 && fault.file ? ` of ${fault.file}` : '';
  const place = fault.line ? ` at line ${fault.line}${file}` : '';
  return `Stopped${place}: ${fault.problem}; ${inPageWords(fault.mend)}.`;
}

function programOf(trace: Trace, staging: Staging): Program<Traced> {
  const { name: first = '', text = '' } = trace.files[0] ?? {};
  const name = staging.name ?? first;
  const interpreter: Interpreter = {
    ...staging,
    last(context) {
      const told = staging.last(context);
      return { ...told, caption: faultCaption(trace) ?? told.caption };
    },
  };
  return {
    source: traceSource(trace, interpreter),
    listing: listingOf(trace),
    opening: `These are the steps of ${name}.`,
    actor: staging.actor,
    squareOf: staging.squareOf,
    depthOf: staging.depthOf,
    treeOperations: trace.routines.map((routine) => routine.name),
    watching: trace.kind === 'code' ? WATCHING : undefined,
    recorded: {
      name,
      code: trace.kind === 'code' ? text : undefined,
      fault: trace.fault && errorOf(trace.fault),
      placeOf: (line) => placeOfLine(trace, line),
    },
  };
}

/** Opens a run whose steps are in its `trace`. Nothing is executed. */
export async function openTraced(lab: Lab, run: Run, known?: Trace): Promise<OpenRun> {
  if (run.trace === undefined && lab.stage) {
    // A program that has yet to run has its classes all the same.
    const none = emptyTrace([]);
    return { ...openRun(lab, run), parts: tracedParts(lab, none, lab.stage(run, none)) };
  }
  const trace = known ?? unpackTrace(run.trace ?? '');
  const staging = lab.stage?.(run, trace) ?? (await onBoard(lab, run, trace));
  const timeline = new Timeline<unknown>(programOf(trace, staging), [], run.maxSteps);
  return { lab, run, timeline, parts: tracedParts(lab, trace, staging) };
}

/** Gives a run the steps that were just recorded on its input. */
export function openTrace(lab: Lab, run: Run, trace: Trace): Promise<OpenRun> {
  const maxSteps = Math.max(run.maxSteps, trace.steps + 1);
  return openTraced(
    lab,
    { ...run, options: {}, events: [], maxSteps, trace: packTrace(trace) },
    trace,
  );
}

/** Runs a student's work on a run's input. */
export async function traceEntrant(entrant: Entrant, lab: Lab, run: Run): Promise<Trace> {
  if ('launch' in entrant)
    return (await assignmentOf(lab)).traceProgram(entrant.name, entrant.launch, run);
  const { code, beside, sandbox, isQuick } = entrant;
  const { input, seed, maxSteps } = run;
  const data = { input, seed, maxSteps, isQuick, beside };
  const job = { lab: lab.id, task: 'trace', code, data };
  return sandbox.do(job).then(
    (trace) => trace as Trace,
    (error: unknown) => failedTrace([code], error),
  );
}
