import { HOST } from '../../../../machines/sokoban/request.ts';
import { sentencesOf } from '../../../spec/manual-case.ts';
import type { ManualRow, Phrase, Phrasebook } from '../../../spec/manual-case.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { plainWords } from './plain-words.ts';
import { readDeeds } from './read-action.ts';
import { playerNamedIn, readChecks } from './read-output.ts';
import { partnerOf, playerOf, Turns } from './turns.ts';
import { withInputs } from './with-inputs.ts';
import { isRepeatable } from './wording.ts';

/** What no other program's tests say, once a sentence has been understood. */
const OWN_WORDS =
  /\b(robot|crate|level|player\d|(up|down|left|right) button|game ?\|)|^(move|push)(e?s)?( field| count\w*)?\W.*\d$/;

const isCheck = (sentence: string): boolean =>
  readChecks(sentence, { screen: HOST, robot: HOST }) !== undefined;

export const phrasebook: Phrasebook = {
  recognises(sentence) {
    if (/\bsokoban\b/i.test(sentence)) return true;
    const isOwn = OWN_WORDS.test(plainWords(sentence));
    return (
      isOwn &&
      (isCheck(sentence) || (readDeeds(sentence) !== undefined && !/^move/i.test(sentence)))
    );
  },
  isCheck,
  isExit: (text) => /^Player\d clicks Game \| Exit$/.test(text),
  translate(rows) {
    const turns = new Turns();
    return rows.map((row) => translateRow(row, turns));
  },
};

function translateRow(row: ManualRow, turns: Turns): WrittenStep[] {
  const actions = withInputs(row);
  const { outputs } = row;
  const [first, second] = actions;
  const half = outputs.length % 2 === 0 ? outputs.length / 2 : 0;
  if (actions.length === 2 && first && second && isDoubled(first, second, half > 0)) {
    // Each computer in turn, with its own half of the outputs.
    const actor = playerOf(first) ?? HOST;
    const opening =
      half > 0 ? turns.take([first], outputs.slice(0, half), actor) : turns.doing([first], actor);
    return [...opening, ...turns.take([second], outputs.slice(half), partnerOf(actor))];
  }
  const named = outputs.map(({ text }) => playerNamedIn(text)).find(Boolean);
  const stated =
    first && (readDeeds(sentencesOf(first.text)[0] ?? '')?.[0]?.player ?? playerOf(first));
  // An action in regular type, with nobody named and an output for each screen, is for both.
  if (
    !stated &&
    !named &&
    outputs.length === 2 &&
    outputs[0]?.text === outputs[1]?.text &&
    isExit(actions)
  )
    return [HOST, partnerOf(HOST)].flatMap((actor) =>
      turns.take(actions, outputs.slice(actor - 1, actor), actor),
    );
  return turns.take(actions, outputs, stated ?? named ?? turns.asker ?? HOST);
}

function isExit(actions: readonly Phrase[]): boolean {
  return actions.every(({ text }) => readDeeds(text)?.[0]?.action === 'exit');
}

/** Whether an action is written twice because each computer does it, and not because one repeats it. */
function isDoubled(first: Phrase, second: Phrase, hasOutputsForBoth: boolean): boolean {
  const deeds = readDeeds(first.text);
  const [deed] = deeds ?? [];
  if (!deed || deed.player || JSON.stringify(deeds) !== JSON.stringify(readDeeds(second.text)))
    return false;
  if (playerOf(first) ?? playerOf(second)) return playerOf(first) !== playerOf(second);
  return !isRepeatable(deed.action) || (hasOutputsForBoth && first.item === undefined);
}
