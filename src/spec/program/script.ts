import { isSetAside, preferring } from '../../sources/choosing.ts';
import { languageOf } from '../../sources/languages.ts';
import type { SourceFile } from '../../trace/trace.ts';
import type { CodeAction } from './actions.ts';
import { DIALECTS, namesUsed } from './dialect.ts';
import { ACTUAL, EXPECTED } from './script-parts.ts';
import type { Dialect, Used } from './script-parts.ts';
import { Unjudged } from './tested.ts';
import type { Tested } from './tested.ts';

/** A scenario's code, as a source that runs beside the program's. */
export interface Script {
  readonly file: SourceFile;
  /** The line on which each action begins, and then the foot's. */
  readonly starts: readonly number[];
}

function codeOf(action: CodeAction, dialect: Dialect): string {
  if (action.kind === 'run') return dialect.statement(action.code.trim());
  if (action.kind === 'attempt') return dialect.attempt(action.code.trim(), action.type);
  return [`${ACTUAL} = (${action.code})`, `${EXPECTED} = (${action.expected})`]
    .map((code) => dialect.statement(code))
    .join('\n');
}

/** The sources whose names some code uses. A name that two of them declare is a doubt. */
function usedBy(code: string, { language, files, helpers }: Tested): Used[] {
  // A helper may use the program's names as a scenario does.
  const helping = helpers.map(({ text }) => text).join('\n');
  const helpersOwn = helpers.flatMap((file) => DIALECTS[language].namesIn(file));
  const namesIn = (file: SourceFile): string[] => [
    ...new Set([
      ...namesUsed(language, file, code),
      ...namesUsed(language, file, helping).filter((name) => !helpersOwn.includes(name)),
    ]),
  ];
  const all = [...files, ...helpers]
    .filter(({ name }) => languageOf(name)?.id === language)
    .map((file) => ({ file, names: namesIn(file) }));
  const ownerOf = (name: string): SourceFile | undefined => {
    const owners = all.flatMap(({ file, names }) => (names.includes(name) ? file : []));
    const [owner, other] = preferring(owners, (file) => !isSetAside(file.name));
    if (!other) return owner;
    const named = (file = other): string =>
      helpers.includes(file) ? `the helper ${file.name}` : file.name;
    throw new Unjudged(`both ${named(owner)} and ${named()} declare ${name}; keep one of them`);
  };
  return all
    .map(({ file, names }) => ({ file, names: names.filter((name) => ownerOf(name) === file) }))
    .filter(({ names }) => names.length > 0);
}

function homeOf(tested: Tested): string {
  try {
    return tested.main().replace(/([^/]+\/__main__\.py|[^/]*)$/, '');
  } catch {
    // A scenario's code needs no start.
    return '';
  }
}

export function scriptOf(actions: readonly CodeAction[], tested: Tested): Script {
  const twin = tested.helpers.find(({ name }) => tested.files.some((file) => file.name === name));
  if (twin)
    throw new Unjudged(
      `the program has a ${twin.name}, and so has the phrase file's folder; keep one of them`,
    );
  const dialect = DIALECTS[tested.language];
  const codes = actions.map((action) => codeOf(action, dialect));
  const used = usedBy(codes.join('\n'), tested);
  const taken = new Set(
    [...tested.files, ...tested.helpers].map(({ name }) => name.replace(/^.*\/|\.\w+$/g, '')),
  );
  const free = (stem: string): string => (taken.has(stem) ? free(`${stem}_`) : stem);
  const { name, head, indent, foot } = dialect.surround(used, free, homeOf(tested));
  const lines = [...head];
  const starts = codes.map((code) => {
    const start = lines.length + 1;
    lines.push(...code.split('\n').map((line) => indent + line));
    return start;
  });
  return {
    file: { name, text: `${[...lines, ...foot].join('\n')}\n` },
    starts: [...starts, lines.length + 1],
  };
}
