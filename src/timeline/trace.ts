import type { Note, Value } from '../../machines/kit/message.ts';
import { callLabel, callSentence, lifelineName } from './call-text.ts';
import type { Sent } from './call-text.ts';
import type { Outcome, Run, Runnable } from './run.ts';

export interface TraceRow {
  readonly step: number;
  readonly state: string;
  readonly depth: number;
  readonly messages: readonly string[];
  readonly caption: string;
  readonly line?: string;
}

/** Plays a run from its start and forgets each step at once, where a timeline would index them all. */
export function* traceOf(
  lab: Runnable,
  run: Run,
  program = lab.start(run),
): Generator<TraceRow, Outcome> {
  const { source, actor } = program;
  const open: Sent[] = [];
  let rows: (Omit<TraceRow, 'step' | 'state' | 'caption'> & { caption?: string })[] = [];
  const hear = (
    { messages, caption, line }: Pick<Note, 'messages' | 'caption'> & Partial<Note>,
    context: unknown,
  ): void => {
    const lines: string[] = [];
    let started: { call: Sent; result?: Value } | undefined;
    for (const message of messages) {
      const running = open.at(-1)?.to ?? actor;
      if (message.kind === 'end') {
        const call = open.pop();
        if (started && started.call === call) started.result = message.value;
        if (call?.kind === 'call' && message.value !== undefined)
          lines.push(
            `${call.operation} ${message.isThrown ? 'throws' : 'returns'} ${message.value}`,
          );
        continue;
      }
      const call: Sent =
        message.kind === 'fragment'
          ? {
              kind: 'fragment',
              from: running,
              to: running,
              operation: message.operator,
              values: [message.guard],
            }
          : { ...message, kind: message.signal ? 'signal' : 'call', from: message.from ?? running };
      open.push(call);
      started = { call };
      lines.push(
        call.kind === 'fragment'
          ? callLabel(call)
          : `${lifelineName(call.from)} → ${lifelineName(call.to)}: ${callLabel(call)}`,
      );
    }
    rows.push({
      depth: program.depthOf?.(context) ?? open.length,
      messages: lines,
      line,
      caption: caption ?? (started && callSentence(started.call, started.result)),
    });
  };

  hear({ messages: [], caption: program.opening }, source.context);
  for (let step = 0, sent = 0; ;) {
    const { states } = source.chart()();
    const state = states
      .filter((one) => !states.some((other) => other.startsWith(`${one}.`)))
      .join(', ');
    const kept = rows.slice(0, run.maxSteps + 1 - step);
    for (const row of kept)
      yield {
        step: step++,
        state,
        ...row,
        caption: row.caption ?? `Now in ${states.at(-1) ?? 'the same state'}.`,
      };
    const isOver =
      source.status !== 'running' && (source.status !== 'waiting' || sent === run.events.length);
    if (isOver || step > run.maxSteps) {
      const status = isOver && kept.length === rows.length ? source.status : 'limit';
      return { lab: lab.id, status, steps: step - 1, result: lab.result(source.context) };
    }
    rows = [];
    hear(
      source.advance(source.status === 'waiting' ? run.events[sent++] : undefined, hear),
      source.context,
    );
  }
}
