import { expect, test } from 'vitest';
import { timeOf } from '../../machines/battle/game.ts';
import { battleMachine } from '../../machines/battle/machine.ts';
import { resultOf } from '../../machines/battle/result.ts';
import { textWidth } from '../../src/diagrams/drawing/font.ts';
import type { Shape } from '../../src/diagrams/drawing/shape.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { sequenceFigure } from '../../src/diagrams/sequence/screen.ts';
import { shortName } from '../../src/labs/battle/board/short-name.ts';
import { lab } from '../../src/labs/battle/lab.ts';
import { endOfTick } from '../../src/labs/battle/landmarks.ts';
import { trials, winInterval } from '../../src/labs/battle/trials.ts';
import { callLabel } from '../../src/timeline/call-text.ts';
import { lastMoment } from '../../src/timeline/run.ts';
import { battleOf, demoBattle, momentsOf } from '../support/battles.ts';

const { run, timeline } = demoBattle();
const moments = momentsOf(timeline);

test('the recorded game uses all its events, and ends with every call returned', () => {
  expect(timeline.status).toBe('done');
  expect(timeline.eventsBy(timeline.last)).toBe(run.events.length);
  expect(timeline.nestingAt(timeline.last)).toBe(0);
});

test('each stretch of idle ticks is one loop frame, and each attack one alt', () => {
  const frames = Array.from({ length: timeline.calls.count }, (_, id) => timeline.calls.at(id))
    .filter(({ kind }) => kind === 'fragment')
    .map(callLabel);
  expect(frames.slice(0, 5)).toEqual([
    'loop [idle ticks 1 to 3]',
    'loop [tick 4: events are ready]',
    'alt [hit: 15 < 74]',
    'alt [hit: 62 < 70]',
    'loop [idle tick 5]',
  ]);
  const { blows } = lastMoment(timeline).context;
  expect(frames.filter((frame) => frame.startsWith('alt'))).toHaveLength(blows.length);
});

test('a narrow window on the sequence diagram keeps labels and frame tabs in view', () => {
  const step = moments.findIndex(({ line }) => line === 'hit');
  const room = { width: 400, height: 600 };
  const figure = sequenceFigure(timeline, { step, theme: LIGHT, folding: { folded: true }, room });
  const all = (shapes: readonly Shape[]): Shape[] =>
    shapes.flatMap((one) => [one, ...all(one.children ?? [])]);
  const drawn = all(figure.draw({ x: 0, y: 0, ...room, height: figure.height }).shapes);
  for (const words of ['alt', 'setHp(12)', 'setCurrentTime(4)']) {
    const { text = '', attributes } = drawn.find(({ text }) => text?.endsWith(words))!;
    expect(attributes.x, words).toBeGreaterThan(0);
    expect(Number(attributes.x) + textWidth(text), words).toBeLessThan(room.width);
  }
});

test('each question is answered by the step that it names', () => {
  const questions = moments.flatMap((moment) => {
    const question = lab.questionAt!(moment, timeline);
    return question ? [{ ...question, step: moment.step }] : [];
  });
  expect(questions.slice(0, 3).map(({ answer }) => answer)).toEqual(['Aria', '12', 'Goblin']);
  for (const { prompt, choices, answer, step, answerStep } of questions) {
    expect(new Set(choices).size).toBeGreaterThan(1);
    expect(choices).toContain(answer);
    expect(answerStep).toBeGreaterThan(step);
    const hp = answer === '0' ? 'is dead' : `has ${answer} hp left`;
    expect(moments[answerStep].caption).toContain(
      prompt.startsWith('Who') ? `${answer} is ready` : hp,
    );
  }
});

test.each(lab.bugs!)('with the bug $id, who acts next is who the run has act', ({ id }) => {
  const buggy = battleOf(lab.examples[2].text, {}, { bug: id }).timeline;
  buggy.finish();
  const questions = momentsOf(buggy).flatMap((moment) => lab.questionAt!(moment, buggy) ?? []);
  const whoNext = questions.filter(({ prompt }) => prompt === 'Who acts next?');
  expect(whoNext.length).toBeGreaterThan(5);
  for (const { choices, answer, answerStep } of whoNext) {
    expect(choices).toContain(answer);
    expect(buggy.momentAt(answerStep).caption).toContain(`${answer} is ready`);
  }
});

test('a name cut to fit the time line keeps what tells it from its neighbours', () => {
  const names = ['Goblin A', 'Goblin B', 'Orc', 'Orc archer', 'Dunstan'];
  const within = (room: number) =>
    names.map((name) => shortName(name, (one) => one.length <= room));
  expect(within(5)).toEqual(['Gob A', 'Gob B', 'Orc', 'Orc a', 'Duns.']);
  expect(within(2)).toEqual(['GA', 'GB', 'Or', 'Oa', 'Du']);
});

test('the end of a tick is found by its time', () => {
  const step = endOfTick(timeline, 7);
  expect([step, step + 1].map((at) => timeOf(moments[at].context))).toEqual([7, 8]);
});

test('a trial is the battle that its seed opens', () => {
  const outcomes = [...trials(battleMachine, lab.parseInput(run.input), 20)].filter((one) => !!one);
  expect(new Set(outcomes.map(({ winner }) => winner))).toEqual(new Set([1, 2]));
  for (const { seed, ...outcome } of outcomes) {
    const again = battleOf(lab.examples[0].text, { seed }, { players: 'computer' });
    expect(resultOf(lastMoment(again.timeline).context)).toMatchObject(outcome);
  }
});

test('each end of the win interval lies 1.96 standard errors from the measured rate', () => {
  for (const end of winInterval(730, 1000))
    expect(Math.abs(0.73 - end) / Math.sqrt((end * (1 - end)) / 1000)).toBeCloseTo(1.96, 3);
  expect(winInterval(0, 1000).map((end) => end.toFixed(4))).toEqual(['0.0000', '0.0038']);
});
