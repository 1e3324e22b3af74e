import { isQuotable, thenStep, whenStep } from '../recording.ts';
import { stringParameter } from '../scenario-text.ts';
import type { WrittenStep } from '../scenario-text.ts';

// The console's steps, for those who write scenarios: the importer, and Record.

export const STARTS = whenStep('I start the program');
export const ENDS = thenStep('the program ends');

export function typingStep(line: string): WrittenStep {
  if (isQuotable(line)) return whenStep(`I type ${stringParameter(line)}`);
  return { ...whenStep('I type this text:'), docString: line };
}

export function textStep(subject: string, way: string, text: string): WrittenStep {
  if (isQuotable(text)) return thenStep(`${subject} ${way} ${stringParameter(text)}`);
  return { ...thenStep(`${subject} ${way}:`), docString: text };
}

export const outputStep = (way: string, text: string): WrittenStep =>
  textStep('the output', way, text);
