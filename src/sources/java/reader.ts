import type { Reader } from '../declarations.ts';

export const reader: Reader = { grammar: 'java', declarationsIn: () => [] };
