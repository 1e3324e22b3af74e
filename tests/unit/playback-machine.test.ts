import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { playbackMachine } from '../../machines/playback/machine.ts';

/** A run that is recorded only as far as it is asked. `nestings` repeats for as long as it lasts. */
function trackOf(length: number, nestings = [0]) {
  const nestingAt = (step: number) => nestings[step % nestings.length];
  const track = {
    last: 0,
    recording: true,
    recordTo(step: number) {
      track.last = Math.max(track.last, Math.min(step, length));
      track.recording = step <= length;
    },
    nestingAt,
    depthAt: nestingAt,
    lineAt: (step: number) => `line ${step % 10}`,
    squareAt: () => undefined,
    changesAt: (step: number) => step === 7,
  };
  return track;
}

function loaded(track = trackOf(20), step = 0, breakpoints = []) {
  const clock = new SimulatedClock();
  const actor = createActor(playbackMachine, { clock }).start();
  actor.send({ type: 'LOAD', track, step, breakpoints });
  const standing = () => [actor.getSnapshot().value, actor.getSnapshot().context.cursor];
  return {
    standing,
    send: (type: string, rest = {}) => (actor.send({ type, ...rest }), standing()),
    wait(times: number, milliseconds: number) {
      for (let time = 0; time < times; time += 1) clock.increment(milliseconds);
      return standing();
    },
  };
}

const line = (number: number) => ({ kind: 'line', line: `line ${number}` });

test('moves stay within the run', () => {
  const { send } = loaded();
  expect(send('BACK')).toEqual(['paused', 0]);
  expect(send('STEP')).toEqual(['paused', 1]);
  expect(send('SEEK', { step: 500 })).toEqual(['paused', 20]);
  expect(send('STEP')).toEqual(['paused', 20]);
  expect(send('START')).toEqual(['paused', 0]);
  expect(send('END')).toEqual(['paused', 20]);
});

test('a step records no further than it goes', () => {
  const track = trackOf(20);
  loaded(track, 3).send('STEP');
  expect(track.last).toBe(4);
});

test('playing keeps its pace, and a move or a pause stops it', () => {
  const { send, wait } = loaded();
  send('PLAY');
  expect(wait(1, 499)).toEqual(['playing', 0]);
  expect(wait(1, 1)).toEqual(['playing', 1]);
  send('PAUSE');
  expect(wait(3, 500)).toEqual(['paused', 1]);
  send('PLAY');
  send('BACK');
  expect(wait(3, 500)).toEqual(['paused', 0]);
});

test('a speed above the frame rate takes several steps a tick, and misses no breakpoint', () => {
  const { send, wait } = loaded(trackOf(1000));
  send('SPEED', { speed: 120 });
  send('PLAY');
  expect(wait(1, 34)).toEqual(['playing', 4]);
  send('TOGGLE_BREAKPOINT', { breakpoint: line(6) });
  expect(wait(5, 34)).toEqual(['paused', 6]);
});

test('playing stops at the end, and starts again from the top', () => {
  const { send, wait } = loaded(trackOf(3));
  send('PLAY');
  expect(wait(9, 500)).toEqual(['paused', 3]);
  expect(send('PLAY')).toEqual(['playing', 0]);
});

test.each([
  ['OVER', 1, [], 6],
  ['OVER', 2, [], 4],
  ['OUT', 2, [], 4],
  ['OUT', 4, [], 6],
  ['OUT', 6, [], 7],
  ['OVER', 1, [line(3)], 3],
  ['CONTINUE', 3, [line(3)], 13],
  ['CONTINUE', 0, [{ kind: 'watch' }], 7],
  ['CONTINUE', 2, [{ kind: 'depth', depth: 2 }], 10],
  ['CONTINUE', 0, [], 20],
])('%s from step %i with %j ends at step %i', (type, from, breakpoints, to) => {
  const { send } = loaded(trackOf(20, [0, 1, 2, 2, 1, 1, 0, 0]), from, breakpoints);
  expect(send(type)).toEqual(['paused', to]);
});

test('a breakpoint that is toggled twice is gone', () => {
  const { send } = loaded();
  send('TOGGLE_BREAKPOINT', { breakpoint: line(3) });
  send('TOGGLE_BREAKPOINT', { breakpoint: line(3) });
  expect(send('CONTINUE')).toEqual(['paused', 20]);
});

test('a far seek records in slices, and can be paused or replaced on the way', () => {
  const { send, wait } = loaded(trackOf(Infinity));
  const [state, first] = send('END');
  expect([state, first > 0]).toEqual(['seeking', true]);
  const [, reached] = send('PAUSE');
  expect(wait(3, 1)).toEqual(['paused', reached]);
  send('SEEK', { step: 20_000 });
  expect(wait(10, 1)).toEqual(['paused', 20_000]);
  send('END');
  expect(send('LOAD', { track: trackOf(5), step: 2, breakpoints: [] })).toEqual(['paused', 2]);
  expect(wait(3, 1)).toEqual(['paused', 2]);
});
