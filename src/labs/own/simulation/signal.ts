import type { AnyEventObject } from 'xstate';
import type { Call, Lifeline } from '../../../../machines/kit/message.ts';
import { durationText, valueText } from '../values.ts';

const LONGEST_VALUE = 40;

/** An event's name and data as a person reads them: `after(5 s)` for `xstate.after.5000.door.open`. */
export function eventParts({ type, ...data }: AnyEventObject): {
  operation: string;
  values: string[];
} {
  if (!type.startsWith('xstate.')) {
    const fields = Object.entries(data);
    const values = fields.map(([name, value]) => `${name}: ${valueText(value, LONGEST_VALUE)}`);
    return { operation: type, values };
  }
  const [, kind = '', detail = ''] = type.split('.');
  if (kind === 'after') {
    const delay = Number.isNaN(Number(detail)) ? detail : durationText(Number(detail));
    return { operation: kind, values: [delay] };
  }
  const value: unknown = data.output ?? data.error ?? data.data;
  return {
    operation: kind === 'promise' || kind === 'observable' ? detail : kind,
    values: value === undefined ? [] : [valueText(value, LONGEST_VALUE)],
  };
}

export function signalOf(from: Lifeline, to: Lifeline, event: AnyEventObject): Call {
  return { kind: 'call', from, to, signal: true, ...eventParts(event) };
}
