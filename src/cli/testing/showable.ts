import type { Envelope } from '@cucumber/messages';
import { normalize } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { visibleText } from '../../text/visible-text.ts';

/**
 * Every formatter reads the same envelopes, so each is given a copy of its message that is fit to
 * show: features have their own paths, and no text has control characters. The steps run on the original.
 */
export function makeShowable(
  envelope: Envelope,
  fileOf: (uri: string) => string | undefined,
): void {
  const shown = (value: unknown, key?: string): unknown => {
    if (typeof value === 'string') {
      const file = key === 'uri' ? fileOf(value) : undefined;
      if (file !== undefined) return visibleText(normalize(file));
      // Node's `assert` colours its messages, which as pictures would be hard to read.
      return visibleText(envelope.testStepFinished ? stripVTControlCharacters(value) : value);
    }
    if (Array.isArray(value)) return value.map((item) => shown(item));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [name, shown(part, name)]),
    );
  };
  Object.assign(envelope, shown(envelope));
}
