import { UNREADABLE } from '../../trace/fault.ts';

/** What this machine lacks, by the words of the fault that it causes. The program may well run where it was written. */
const LACKS: readonly (readonly [RegExp, string])[] = [
  [/^there is no module \S+ here|^"[^."][^"]*" cannot be imported/, 'a package'],
  [new RegExp(`^${UNREADABLE}: package (org|com|net|edu|io|javafx|lombok)\\b`), 'a library'],
  [new RegExp(`^${UNREADABLE}: .*(preview feature|not supported in -source)`), 'a newer Java'],
  [/^the program opens a window|a program has no window here$/, 'a window'],
  // Java 21 gave these to lists and sets, and editors suggest them.
  [
    /symbol: method ((get|add|remove)(First|Last)|reversed)\(.* (Array|Linked|LinkedHash|Tree)?(List|Set)</,
    'a newer Java',
  ],
];

export const lackBehind = (problem: string): string | undefined =>
  LACKS.find(([words]) => words.test(problem))?.[1];
