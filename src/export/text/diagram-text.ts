import { InputError } from '../../../machines/kit/input-error.ts';
import { parseLifeline } from '../../../machines/kit/message.ts';
import type { ClassModel } from '../../diagrams/class/model.ts';
import type { Cut } from '../../diagrams/sequence/cut.ts';
import { cutRows } from '../../diagrams/sequence/pages.ts';
import type { Trace } from '../../diagrams/sequence/rows.ts';
import { chartOf } from '../../diagrams/statechart/model.ts';
import type { IndexedCall } from '../../timeline/call-index.ts';
import { messageLabel, resultText } from '../../timeline/call-text.ts';
import { classesOf } from '../figures.ts';
import { cutOf } from '../request.ts';
import type { ExportRequest } from '../request.ts';
import type { Host, Subject } from '../subject.ts';
import { chartText } from './chart-text.ts';
import { MERMAID, PLANTUML } from './notation.ts';
import type { Notation } from './notation.ts';
import { withSizeAdvice } from './plantuml-size.ts';

const MERMAID_LIMIT = 50_000;

export const NOTATIONS = { mmd: MERMAID, puml: PLANTUML };

export async function diagramText(
  subject: Subject,
  request: ExportRequest,
  format: 'mmd' | 'puml',
  host: Host,
): Promise<string> {
  const { timeline } = subject;
  const notation = NOTATIONS[format];
  let text: string;
  if (request.view === 'sequence')
    text = sequenceText(timeline, cutOf(request, timeline), notation);
  else if (request.view === 'class') text = classText(await classesOf(subject, request), notation);
  else if (timeline.program.machine) text = chartText(chartOf(timeline.program.machine), notation);
  else throw new InputError('this run has no machine', 'choose another view');
  return finishedText(text, request.view, format, host);
}

/** Warns of a diagram that is too large for its tool. */
export function finishedText(
  text: string,
  view: string,
  format: 'mmd' | 'puml',
  host: Host,
): string {
  if (format === 'mmd' && text.length > MERMAID_LIMIT)
    host.warn(
      'Mermaid draws no more than 50,000 characters unless its maxTextSize is raised. Cut the diagram by range or depth.',
    );
  return format === 'puml' ? withSizeAdvice(text, view, host) : text;
}

export function sequenceText(whole: Trace, cut: Cut, notation: Notation): string {
  const {
    trace: { calls },
    rows,
  } = cutRows(whole, cut);
  const lifelines = [...new Set([calls.routes.outside.to, ...calls.lifelines.keys()])];
  const numbers = new Map(lifelines.map((lifeline, number) => [lifeline, number]));
  const id = (lifeline: string): string => `p${numbers.get(lifeline)}`;
  const titleOf = (lifeline: string): string => lifeline.replace(':', ' : ');
  const isMadeHere = (lifeline: string): boolean =>
    (calls.creations.get(lifeline) ?? -1) >= cut.from;
  const lines = lifelines
    .filter((name) => !isMadeHere(name))
    .map((name) =>
      notation.participant(id(name), titleOf(name), parseLifeline(name).className === undefined),
    );
  const declared = new Set<string>();
  const declare = (lifeline: string, creates: boolean): void => {
    if (!isMadeHere(lifeline) || declared.has(lifeline)) return;
    declared.add(lifeline);
    const [its, title] = [id(lifeline), titleOf(lifeline)];
    lines.push(creates ? notation.creation(its, title) : notation.participant(its, title, false));
  };
  const open: IndexedCall[] = [];
  const enter = (call: IndexedCall): void => {
    open.push(call);
    lines.push(
      call.kind === 'fragment'
        ? `${call.operation} ${notation.escape(call.values.join(''))}`
        : `activate ${id(call.to)}`,
    );
  };
  const leave = (call = open.pop()): void =>
    void lines.push(call?.kind === 'fragment' ? 'end' : `deactivate ${id(call?.to ?? '')}`);
  for (let inherited = 0; inherited <= calls.lastStartedBy(cut.from - 1); inherited += 1)
    enter(calls.at(inherited));
  for (let index = 0; index < rows.count; index += 1) {
    const row = rows.at(index);
    const call = calls.at(row.call);
    if (row.part === 'end') {
      const arrow = notation.arrows[call.isThrown ? 'thrown' : 'reply'];
      if (call.kind === 'call')
        lines.push(
          `${id(call.to)} ${arrow} ${id(call.from)}: ${notation.escape(resultText(call))}`,
        );
      leave();
      continue;
    }
    declare(call.from, false);
    declare(call.to, call.creates);
    if (call.kind !== 'fragment')
      lines.push(
        `${id(call.from)} ${notation.arrows[call.kind]} ${id(call.to)}: ${notation.escape(messageLabel(call))}`,
      );
    if (call.endStep > cut.to || calls.hasEndRow(call.id)) enter(call);
  }
  while (open.length > 0) leave();
  return notation.wrap('sequence', lines);
}

export function classText({ classes, relations }: ClassModel, notation: Notation): string {
  const id = (name: string): string => `c${classes.findIndex((one) => one.name === name)}`;
  const boxes = classes.flatMap((info) => [
    ...notation.classStart(id(info.name), info),
    ...info.attributes.map((member) => `  ${notation.member(member, undefined)}`),
    ...info.operations.map((member) => {
      const parameters = member.parameters.map(({ name, type }) =>
        type ? `${name}: ${type}` : name,
      );
      return `  ${notation.member(member, parameters.join(', '))}`;
    }),
    '}',
  ]);
  const lines = relations.map(({ kind, from, to, role, multiplicity }) => {
    const count = multiplicity ? ` "${multiplicity}"` : '';
    const label = role ? ` : ${notation.escape(role)}` : '';
    return `${id(from)} ${notation.relations[kind]}${count} ${id(to)}${label}`;
  });
  return notation.wrap('class', [...boxes, ...lines]);
}
