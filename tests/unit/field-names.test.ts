import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { parseSeed } from '../../machines/kit/whole-number.ts';
import { loadLab, loadLabs } from '../../src/labs/registry.ts';
import { optionsOf } from '../../src/timeline/new-run.ts';
import { inPageWords } from '../../src/ui/field-names.ts';
import { messageOf } from '../../src/ui/message-of.ts';
import { opened } from '../support/runs.ts';

const labs = await loadLabs();
/** One letter is no flag: `--x` is an arrow in a diagram. */
const FLAG = /(?<![\w(-])--[a-z]{2}/;
const NEVER_IN_THE_PAGE =
  /^src\/(cli|node|server|setup|build|students\/marking)\/|\/commands?\.ts$/;

/** The text of each string in a file, but for the names of properties, such as a style's. */
function stringsIn(file: string): string[] {
  const strings: string[] = [];
  const visit = (node: ts.Node) => {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    const isProperty =
      node.parent?.name === node || /etProperty(Value)?$/.test(node.parent?.expression?.name?.text);
    if (isText && !isProperty) strings.push(node.text);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return strings;
}

test('the page has a name for every flag that a message names', () => {
  const naming = ['machines', 'src']
    .flatMap((top) =>
      readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`.replaceAll('\\', '/')),
    )
    .filter((file) => /\.tsx?$/.test(file) && !NEVER_IN_THE_PAGE.test(file))
    .filter((file) => FLAG.test(readFileSync(file, 'utf8')))
    .flatMap((file) =>
      stringsIn(file)
        .filter((text) => FLAG.test(text))
        .map((text) => `${file}: ${text}`),
    );
  expect(naming.length).toBeGreaterThan(15);
  expect(naming.map(inPageWords).filter((text) => FLAG.test(text))).toEqual([]);
});

test('a flag has one label, whichever lab it is of', () => {
  for (const { name, label } of labs.flatMap(optionsOf))
    expect(inPageWords(`--${name}`)).toBe(`the ${label} field`);
});

const failureOf = async (action: () => unknown) => {
  try {
    await action();
  } catch (error) {
    return error;
  }
};
const opening = (id: string, options, text?: string) => async () => {
  const lab = await loadLab(id);
  return opened(lab, text ?? lab.examples[0].text, options);
};

test.each([
  ['--order', 'give the Order field each of', opening('maze', { order: 'NNN' })],
  ['--bug', 'The Bug field cannot be "--seed"', opening('maze', { bug: '--seed' })],
  ['--start', 'choose with ROW,COL in the Start field', opening('maze', {}, '#S#S#\n#.E.#')],
  ['--cols', 'The Columns field cannot be', opening('maze-generator', { cols: 'x' })],
  ['--players', 'The Played by field cannot be', opening('battle', { players: 'x' })],
  ['--level', 'The Level field cannot be', opening('sokoban', { level: '9' })],
  ['--seed', 'The Seed field cannot be "x"', () => parseSeed('x')],
  ['--lab', 'name its module on the command line.', () => loadLab('door')],
])('the command line names %s where the page says: %s', async (flag, words, action) => {
  const error = await failureOf(action);
  expect(error.message).toContain(flag);
  expect(messageOf(error)).toContain(words);
});
