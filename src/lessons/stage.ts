import { InputError } from '../../machines/kit/input-error.ts';
import { parseSeed, parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { viewsOf } from '../diagrams/view.ts';
import { loadLab } from '../labs/registry.ts';
import { openPartner, withOptions } from '../labs/runs/compare.ts';
import type { RecordExample } from '../labs/runs/compare.ts';
import { unpackRun } from '../labs/runs/link.ts';
import type { Against } from '../labs/runs/link.ts';
import { openRun } from '../labs/runs/open-run.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { openPortable } from '../labs/runs/portable-run.ts';
import { exampleOf, newRun } from '../timeline/new-run.ts';
import { questionFrom } from '../timeline/question.ts';
import type { Question } from '../timeline/question.ts';
import { mentions, stepsWhere } from '../timeline/search.ts';
import type { Pause } from '../timeline/search.ts';
import type { Directive, Lesson, Slide } from './format.ts';

export const PANEL_NAMES = ['code', 'stack', 'output', 'breakpoints'];

/** A slide, with its run open and its steps found. */
export interface Staged {
  readonly slide: Slide;
  readonly opened: OpenRun;
  readonly step: number;
  /** The step that the clicker walks to before the next slide. */
  readonly through: number;
  /** The views and panels to show. */
  readonly shown: readonly string[];
  readonly against: Against | undefined;
  /** The run that `against` names. */
  readonly partner: OpenRun | undefined;
  readonly question: Question | undefined;
}

/** Stages each slide in turn. A slide starts from the run, the last step and the views of the one before. */
export async function stageLesson(
  { slides }: Lesson,
  pause: Pause,
  record: RecordExample,
): Promise<Staged[]> {
  const staged: Staged[] = [];
  // Slides before the first run, such as a welcome, show that run's start.
  const opening = slides.find(({ directives }) =>
    directives.some(({ name }) => name === 'run' || name === 'packed'),
  );
  const directives = opening?.directives.filter(({ name }) =>
    ['run', 'packed', 'input'].includes(name),
  );
  const start =
    opening && opening !== slides[0] && directives
      ? await stageSlide({ ...opening, directives }, undefined, pause, record)
      : undefined;
  for (const slide of slides)
    staged.push(await stageSlide(slide, staged.at(-1) ?? start, pause, record));
  return staged;
}

async function stageSlide(
  slide: Slide,
  before: Staged | undefined,
  pause: Pause,
  record: RecordExample,
): Promise<Staged> {
  const all = (name: Directive['name']): Directive[] =>
    slide.directives.filter((one) => one.name === name);
  /** What a directive comes to, if the slide has it. An error gets the directive's place. */
  const read = async <Value>(
    name: Directive['name'],
    use: (directive: Directive) => Value | Promise<Value>,
  ): Promise<Value | undefined> => {
    const [directive, again] = all(name);
    if (again)
      throw new InputError(
        `a slide has one @${name}`,
        'start a new slide for this one',
        again.place,
      );
    return directive && at(directive, () => use(directive));
  };
  const input = await read('input', (directive) => directive);
  const fresh =
    (await read('run', ({ rest }) => runFrom(rest, input, record))) ??
    (await read('packed', ({ rest }) => openPortable(unpackRun(rest))));
  if (input && all('run').length === 0)
    throw new InputError(
      '@input has no @run',
      'name its lab above it, as in "@run maze"',
      input.place,
    );
  let opened = fresh ?? before?.opened;
  if (!opened)
    throw new InputError('the lesson has no run', 'add a line such as "@run maze"', {
      line: slide.line,
    });
  if (all('send').length > 0 && opened.run.trace === undefined && !opened.lab.stage)
    opened = openRun(opened.lab, { ...opened.run, events: opened.timeline.events });
  const { lab, parts, timeline } = opened;
  for (const directive of all('send')) await at(directive, () => timeline.send(directive.rest));

  const current = opened;
  const comparison = await read('compare', async ({ rest }) => {
    const { seed, ...options } = settingsIn(rest);
    const asked = { options, seed: seed === undefined ? undefined : parseSeed(seed) };
    return { against: asked, partner: await openPartner(current, asked, record) };
  });
  const { against, partner } = comparison ?? {};
  const stepNamed = async (words: string, from: number): Promise<number> => {
    if (/^end$/i.test(words)) {
      const timelines = [timeline, ...(partner ? [partner.timeline] : [])];
      for (const one of timelines) while (one.has(one.last + 2000)) await pause();
      return Math.max(...timelines.map(({ last }) => last));
    }
    if (/^[\d,]+$/.test(words)) {
      const step = parseWholeNumber(words, 'the step', 0, timeline.maxSteps);
      if (timeline.has(step) || timeline.status !== 'waiting') return timeline.momentAt(step).step;
      throw new InputError(
        `the run waits for the user at step ${timeline.last}`,
        'add game=recorded to its @run, or give events with @send',
      );
    }
    const wanted = words.replace(/^["“'](.*)["”']$/, '$1');
    for await (const { step } of stepsWhere(timeline, from + 1, mentions(wanted), pause))
      return step;
    throw new InputError(
      `no step after ${from} mentions ${quoted(wanted)}`,
      'give words of its caption, its number, or "end"',
    );
  };
  const carried = fresh
    ? 0
    : Math.min(
        before?.question && before.question.answerStep > before.through
          ? before.question.answerStep
          : (before?.through ?? 0),
        timeline.last,
      );
  const named = (await read('step', ({ rest }) => stepNamed(rest, carried))) ?? carried;
  const predicted = await read('predict', async () => {
    const found = await questionFrom(parts, timeline, named, pause);
    if (found) return found;
    throw new InputError(
      `the run has no decision from step ${named} on`,
      'choose an earlier @step, or write a question with @ask',
    );
  });
  const step = predicted?.step ?? named;
  const through = Math.max(
    step,
    (await read('through', ({ rest }) => stepNamed(rest, step))) ?? step,
  );
  const reason = (await read('because', ({ rest }) => rest)) ?? '';
  const written = await read('ask', ({ rest: prompt }) => ({
    prompt,
    choices: slide.choices.map(({ text }) => text),
    answer: slide.choices.find(({ isRight }) => isRight)?.text ?? '',
    reason,
    answerStep: through,
    isMarkdown: true,
  }));
  const names = [...viewsOf(parts).map(({ id }) => id), ...PANEL_NAMES];
  const shown = await read('show', ({ rest }) =>
    rest
      .toLowerCase()
      .split(/[\s,]+/)
      .map((name) => {
        if (names.includes(name)) return name;
        throw new InputError(`there is no view ${quoted(name)}`, `choose from ${listed(names)}`);
      }),
  );
  const first = lab.stage ? ['code', 'memory'] : ['board', 'sequence'];
  const kept = before?.opened.lab === lab ? before.shown : first;
  return {
    slide,
    opened,
    step,
    through,
    shown: shown ?? kept,
    against,
    partner,
    question: predicted?.question ?? written,
  };
}

async function at<Value>({ place }: Directive, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const inside = error.place ? `in line ${error.place.line} of the input, ` : '';
    throw new InputError(inside + error.problem, error.mend, place);
  }
}

/** `name=value` pairs. A value with spaces stands in quotes. */
function settingsIn(text: string): Record<string, string> {
  const pair = /([\w-]+)\s?=(?:\s?["“]([^"”]*)["”]|(\S*))/g;
  const stray = text.slice(0, 2000).replace(pair, '').trim() || text.slice(2000);
  if (stray) throw new InputError(`${quoted(stray)} is not a setting`, 'write each as name=value');
  return Object.fromEntries(
    [...text.matchAll(pair)].map(([, name = '', inQuotes, plain]) => [
      name.toLowerCase(),
      inQuotes ?? plain ?? '',
    ]),
  );
}

async function runFrom(
  text: string,
  input: Directive | undefined,
  record: RecordExample,
): Promise<OpenRun> {
  const [id = ''] = text.split(/\s/, 1);
  const lab = await loadLab(id.toLowerCase());
  const { example, seed, game, ...options } = settingsIn(text.slice(id.length));
  if (input && input.block === undefined)
    throw new InputError('@input has no text', 'put it under that line, between two lines of ```');
  const named = example === undefined ? lab.examples[0] : exampleOf(lab, example);
  if (game !== undefined && (game !== 'recorded' || !named.demo || input))
    throw new InputError(
      `there is no game ${quoted(game)} here`,
      "game=recorded is an example's recorded game; or give each event with @send",
    );
  if (lab.stage) {
    if (!input && seed === undefined && Object.keys(options).length === 0) return record(named);
    throw new InputError(
      "a lesson runs only the gallery's programs, as they are",
      'run yours in the page, and add its slide in the Lesson tool',
    );
  }
  const { run } = newRun(
    lab,
    input ? { title: input.rest || 'From the lesson', text: input.block ?? '' } : named,
    options,
  );
  return openRun(lab, {
    ...run,
    ...withOptions(run, {}),
    seed: seed === undefined ? run.seed : parseSeed(seed),
    events: game ? (named.demo ?? []) : run.events,
  });
}
