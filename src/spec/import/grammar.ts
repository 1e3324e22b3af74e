import { anyOf } from '../../text/patterns.ts';

const ACTED = anyOf('press click tap enter type select choose host join agree decline');
const TOLD = anyOf(
  'press click tap hit push enter type select choose open close start launch run load save',
  'host join connect exit quit undo redo restart drag wait repeat send go use try move solve',
  'take agree accept decline',
);
const BY_SOMEONE = `(the )?(user|tester|host|client|player ?\\d) (?=${ACTED}e?s )`;
const COMMAND = new RegExp(
  `^(\\d+[.)]\\s*)?(I |${BY_SOMEONE}|(double[- ]|right[- ])?${TOLD}\\b)`,
  'i',
);
const FINITE = anyOf(
  'is are was were has have should will must does moves reads shows appears opens closes',
  'exits terminates displays stays remains becomes changes disappears happens fails succeeds',
);
const FINITE_VERB = new RegExp(`\\b${FINITE}\\b`, 'i');
/** A quotation or a subordinate clause has verbs of its own: "Wait until the door is open". */
const ASIDE = /["“(]|\b(that|until|if|when|which|while|where|so|after|before|because)\b|[.;] /i;

/** Whether a text says what is so. "Restart question is shown" does, though it starts like a command. */
export function isStatement(text: string): boolean {
  const [mainClause = ''] = text.split(ASIDE, 1);
  return FINITE_VERB.test(mainClause.replace(/\b(\d+|two|three|the|all) moves\b/gi, ''));
}

/** Whether a text tells the tester to do something. */
export function isCommand(text: string): boolean {
  return COMMAND.test(text) && !isStatement(text);
}

/** Whether a text is a title such as "Test Case 9: Undo" or "TC-LOGIN-01". */
export function startsCase(text: string): boolean {
  return (
    /^((test ?case|TC)[\s#:_-]*(no\.?\s*)?|(test ?case:? |TC[_-])([a-z]+[_-])+)\d/i.test(
      text.slice(0, 120),
    ) &&
    text.length < 120 &&
    !text.endsWith('.')
  );
}

export const isStepNumber = (text: string): boolean =>
  /^((step|row|s|#) ?)?\d[\d.]{0,9}[a-z]?[.):]?$/i.test(text);
