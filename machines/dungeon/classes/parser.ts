import { lifeline, observe } from '../../kit/observe.ts';
import { directionOf } from '../directions.ts';
import { wordsOf } from '../names.ts';
import { ParsedInput } from './parsed-input.ts';

/** Knows about words, and nothing about what commands do. */
export class Parser {
  readonly [lifeline] = 'parser:Parser';

  parse(line: string): ParsedInput {
    if (line.trim() === '?') return new ParsedInput('help', []);
    const words = wordsOf(line);
    const direction = directionOf(words.join(' '));
    if (direction) return new ParsedInput('go', [direction]);
    const [label = '', ...rest] = words;
    // "Up" is a direction, except in "pick up the key" and "pick the key up".
    return new ParsedInput(label, label === 'pick' ? rest.filter((word) => word !== 'up') : rest);
  }
}

observe(Parser);
