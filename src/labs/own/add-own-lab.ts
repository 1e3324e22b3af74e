import { InputError } from '../../../machines/kit/input-error.ts';
import { listed } from '../../../machines/kit/words.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { parseJson } from '../../timeline/json.ts';
import { newRun } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import type { Lab } from '../lab.ts';
import { addLab, isOwnLab, LAB_IDS } from '../registry.ts';
import { choicesAt } from './choices.ts';
import { findDefinition } from './find-definition.ts';
import type { Definition } from './find-definition.ts';
import { labStateOf, variablesOf } from './frame.ts';
import type { Frame } from './frame.ts';
import { listingOf } from './listing.ts';
import { idOf, leavesOf } from './machines.ts';
import { Recording, RecordingSource } from './recording.ts';
import { withFreshContext } from './simulation/fresh-machine.ts';
import { USER } from './simulation/happening.ts';
import { watchClass } from './simulation/watch-classes.ts';
import { plain } from './values.ts';
import { boardView, childViews } from './views.ts';

/** Registers the lab that a teacher's module exports, under its machine's id or else its file's name. */
export function addOwnLab(exports: Readonly<Record<string, unknown>>, fileName: string): Lab {
  const definition = findDefinition(exports, fileName);
  const own = idOf(definition.machine);
  const stem =
    own !== undefined && /^\w[\w-]*$/.test(own) ? own : stemOf(own ? `${own}.ts` : fileName);
  const id = LAB_IDS.includes(stem) && !isOwnLab(stem) ? `my-${stem}` : stem;
  if (isOwnLab(id))
    throw new InputError(
      `another module's lab is called ${id} too`,
      'give this machine another id',
    );
  const lab = ownLab(definition, id, fileName);
  addLab(lab);
  return lab;
}

export function ownLab(given: Definition, id: string, fileName?: string): Lab<unknown, Frame> {
  const machine = withFreshContext(given.machine);
  const definition = { ...given, machine };
  const { title = id, classes = [], steps = [] } = definition;
  for (const type of classes) watchClass(type);
  const [first = { id: 'default', title, text: 'null' }, ...others] = Object.entries(
    definition.examples ?? {},
  ).map(([name, input]): Example => ({
    id: stemOf(`${name}.json`),
    title: name,
    text: JSON.stringify(input),
  }));

  const lab: Lab<unknown, Frame> = {
    id,
    title,
    revision: 1,
    codeName: () => (fileName ? `the machine ${id} of ${fileName}` : `the machine ${id}`),
    teaches: machine.config.description ?? 'A state machine of your own.',
    reads: "the machine's input, as JSON",
    seeded: true,
    options: [],
    bugs: [],
    examples: [first, ...others],
    read: (text) => ({ input: parseJson(text), guesses: [] }),
    parseInput: (input) => input ?? null,
    start(run) {
      const source = new RecordingSource(new Recording(definition, run));
      const opening = source.step.note.caption ?? '';
      return { source, machine, opening, listing: listingOf(machine, id), actor: USER };
    },
    result: ({ snapshot }) =>
      plain({ ...labStateOf(snapshot), context: (snapshot.context ?? {}) as object }),
    board: boardView(definition, title),
    views: childViews(machine),
    async classes() {
      const { classModelOf } = await import('./class-model.ts');
      const { run } = newRun(lab, first);
      const context: unknown = new Recording(definition, run).steps.at(-1)?.frame.snapshot.context;
      return classModelOf(definition, id, context ?? {});
    },
    vocabulary: async () => (await import('./steps.ts')).vocabularyOf(lab, steps),
    variables: variablesOf,
    lists: ({ transcript, said }) => [
      {
        title: 'Log',
        length: said,
        follow: 'last',
        at: (index) => ({ text: transcript[index] ?? '' }),
      },
    ],
    transcript: ({ transcript, said }) => ({ length: said, get: (index) => transcript[index] }),
    summary: summaryOf,
  };
  return lab;
}

function summaryOf(frame: Frame): string {
  const lines = choicesAt(frame).flatMap(({ line, isTaken }) => (isTaken ? [line] : []));
  return [
    `State: ${leavesOf(frame.snapshot).join(', ') || 'none'}`,
    ...Object.entries(variablesOf(frame)).map(([name, value]) => `  ${name}: ${value}`),
    ...(lines.length > 0
      ? [
          `It takes ${listed(
            lines.map((line) => `"${line}"`),
            'or',
          )}.`,
        ]
      : []),
  ].join('\n');
}
