/** A value as the Variables panel shows it, or as the user types it, made fit to compare. */
export interface ShownValue {
  /** An `absent` variable has no value at this step. `nothing` is a value, such as `null`. */
  readonly kind: 'number' | 'time' | 'truth' | 'text' | 'nothing' | 'absent';
  /** Without quotes, capitals, or the spaces and brackets that people write in many ways. */
  readonly plain: string;
  /** The number, or the time in milliseconds. It is `NaN` for the other kinds. */
  readonly amount: number;
  readonly text: string;
}

const NO_VALUE = '–';
const NOTHINGS = ['null', 'undefined', 'none', 'nobody', 'nothing'];
const MILLISECONDS = new Map([
  ['ms', 1],
  ['s', 1000],
  ['min', 60_000],
]);
/** `-1.5`, `1,234`, `250 ms`, or the `3` of `3 of 10`. */
const AMOUNT =
  /^([+-]?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?:e[+-]?\d+)?)(?: ?(ms|s|min)| of [\d,.]+)?$/;

export function shownValue(text = NO_VALUE): ShownValue {
  const words = text
    .toLowerCase()
    .replace(/\\?["'“”‘’]/g, '')
    .replaceAll('−', '-')
    .replace(/\s+/g, ' ')
    .trim();
  const plain = words
    .replace(/ ?([,:()[\]{}]) ?/g, '$1')
    .replace(/\bx ?(-?\d+),y ?(-?\d+)/g, '$1,$2')
    .replace(/^[([](.*,.*)[)\]]$/, '$1');
  const [, digits = '', unit = ''] = AMOUNT.exec(words) ?? [];
  const amount = parseFloat(digits.replaceAll(',', '')) * (MILLISECONDS.get(unit) ?? 1);
  if (!Number.isNaN(amount)) return { kind: unit ? 'time' : 'number', plain, amount, text };
  return { kind: kindOfWords(plain), plain, amount, text };
}

function kindOfWords(plain: string): ShownValue['kind'] {
  if (plain === NO_VALUE || plain === '-') return 'absent';
  if (plain === 'true' || plain === 'false') return 'truth';
  return NOTHINGS.includes(plain) ? 'nothing' : 'text';
}

export function isEmpty({ kind }: ShownValue): boolean {
  return kind === 'absent' || kind === 'nothing';
}

export function isSame(one: ShownValue, other: ShownValue): boolean {
  return one.plain === other.plain || (one.kind === other.kind && one.amount === other.amount);
}

/** Whether a value holds another as whole words: `12, 3` holds `3`, and not `2`. */
export function holds({ plain: whole }: ShownValue, { plain: part }: ShownValue): boolean {
  const isInWord = (at: number): boolean => /^[\p{L}\d]{2}$/u.test(whole.substring(at - 1, at + 1));
  for (let at = whole.indexOf(part); at >= 0 && at < whole.length; at = whole.indexOf(part, at + 1))
    if (!isInWord(at) && !isInWord(at + part.length)) return true;
  return false;
}
