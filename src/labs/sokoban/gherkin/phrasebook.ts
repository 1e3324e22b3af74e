import { HOST } from '../../../../machines/sokoban/request.ts';
import type { ManualRow, Phrase, Phrasebook } from '../../../spec/manual-case.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { sentencesOf } from './plain-words.ts';
import { readDeeds } from './read-action.ts';
import { isAboutRobot, playerNamedIn, readChecks } from './read-output.ts';
import { NOTE_PLACES } from './reading-steps.ts';
import { actionText } from './wording.ts';

const CLIENT = 2;
/** Italics mean the hosting computer, and underlining the client. */
const STYLES = { italic: HOST, underline: CLIENT };

const styledAs = ({ style }: Phrase): number | undefined => style && STYLES[style];
const partnerOf = (player: number): number => (player === HOST ? CLIENT : HOST);

export const phrasebook: Phrasebook = {
  opening: [{ keyword: 'Given', text: 'the built-in sokoban example' }],
  isExit: (text) => /^Player\d clicks Game \| Exit$/.test(text),
  translate(row) {
    const actions = withInputs(row);
    const { outputs } = row;
    const [first, second] = actions;
    if (actions.length === 2 && first && second && isDoubled(first, second)) {
      // Each computer in turn, with its own half of the outputs.
      const half = outputs.length % 2 === 0 ? outputs.length / 2 : 0;
      const actor = styledAs(first) ?? HOST;
      if (half > 0)
        return [
          ...turn([first], outputs.slice(0, half), actor),
          ...turn([second], outputs.slice(half), partnerOf(actor)),
        ];
      return [...doing([first], actor), ...turn([second], outputs, partnerOf(actor))];
    }
    const named = outputs.map(({ text }) => playerNamedIn(text)).find(Boolean);
    const stated =
      first && (readDeeds(sentencesOf(first.text)[0] ?? '')?.[0]?.player ?? styledAs(first));
    // An action in regular type, with nobody named and an output for each screen, is for both.
    if (
      !stated &&
      !named &&
      outputs.length === 2 &&
      outputs[0]?.text === outputs[1]?.text &&
      isExit(actions)
    )
      return [HOST, CLIENT].flatMap((actor) =>
        turn(actions, outputs.slice(actor - 1, actor), actor),
      );
    return turn(actions, outputs, stated ?? named ?? HOST);
  },
};

function isExit(actions: readonly Phrase[]): boolean {
  return actions.every(({ text }) => readDeeds(text)?.[0]?.action === 'exit');
}

function isDoubled(first: Phrase, second: Phrase): boolean {
  const deeds = readDeeds(first.text);
  const isSame = JSON.stringify(deeds) === JSON.stringify(readDeeds(second.text));
  const isOneComputer =
    deeds?.[0]?.player !== undefined || (!!first.style && first.style === second.style);
  return deeds !== undefined && isSame && !isOneComputer;
}

/** An Input cell may finish its action ("Press the button", "UP"). Otherwise it stands by itself. */
function withInputs({ actions, inputs }: ManualRow): readonly Phrase[] {
  const given = inputs.filter(({ text }) => !/^(none|n\/?a|[-–—]*)\.?$/i.test(text.trim()));
  const [action, input] = [actions.at(-1), given[0]];
  if (!action || !input || given.length > 1) return [...actions, ...given];
  const stem = action.text.replace(/[.:]$/, '');
  const joinings = [`${stem} ${input.text}`, stem.replace(/\b(?=button|key)/i, `${input.text} `)];
  const text = joinings.find((one) => one !== stem && readDeeds(one));
  if (text) return [...actions.slice(0, -1), { ...action, text }];
  // "Press the UP button", with "UP" as its input, is one press.
  const [deed, echo] = [readDeeds(action.text)?.at(-1), readDeeds(input.text)];
  const isEcho =
    echo?.length === 1 &&
    echo[0]?.action === deed?.action &&
    [1, deed?.count].includes(echo[0]?.count);
  return isEcho ? actions : [...actions, input];
}

function turn(
  actions: readonly Phrase[],
  outputs: readonly Phrase[],
  actor: number,
): WrittenStep[] {
  // The next row's distances must count from here, even if this row looks at nothing.
  const checks: WrittenStep[] =
    outputs.length > 0 ? seeing(outputs, actor) : [{ keyword: 'Then', text: NOTE_PLACES }];
  const deeds = doing(actions, actor);
  return outputs.length > 0 || actions.some(({ text }) => readDeeds(text))
    ? [...deeds, ...checks]
    : deeds;
}

function doing(actions: readonly Phrase[], actor: number): WrittenStep[] {
  return actions.flatMap((phrase) =>
    sentencesOf(phrase.text).flatMap((sentence) => {
      const texts = readDeeds(sentence)?.map(({ player, action, count }) =>
        actionText(player ?? styledAs(phrase) ?? actor, action, count),
      );
      return (texts ?? [sentence]).map((text) => ({ keyword: 'When' as const, text }));
    }),
  );
}

/** The first output is the actor's screen and the second the partner's, unless the type says which. */
function seeing(outputs: readonly Phrase[], actor: number): WrittenStep[] {
  // Where each sentence is a paragraph, the partner's part starts when the robot comes up again.
  const again = outputs.findIndex(({ text }, index) => index > 0 && isAboutRobot(text));
  const partnersFrom = outputs.length === 2 ? 1 : again < 0 ? Infinity : again;
  let robot = actor;
  return outputs.flatMap((phrase, index) => {
    const topic = {
      screen: styledAs(phrase) ?? (index < partnersFrom ? actor : partnerOf(actor)),
      robot,
    };
    const texts = sentencesOf(phrase.text).flatMap(
      (sentence) => readChecks(sentence, topic) ?? [sentence],
    );
    ({ robot } = topic);
    return texts.map((text) => ({ keyword: 'Then' as const, text }));
  });
}
