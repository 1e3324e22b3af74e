import { expect, test } from 'vitest';
import { roomKind } from '../../src/rooms/kinds/lecture-room.ts';

function room() {
  const sent: { body: unknown; seat?: number }[] = [];
  const rules = roomKind.open(null, {
    publish: (body, options) => void sent.push({ body, seat: options?.seat }),
    release() {},
    close() {},
  });
  return { rules, sent };
}
const poll = { id: 'p', prompt: '?', choices: ['a', 'b'] };

test('only the presenter steers', () => {
  const { rules, sent } = room();
  for (const body of [{ type: 'run', packed: 'x' }, { type: 'end' }, null])
    expect(() => rules.receive(1, body)).toThrow('only the presenter');
  expect(sent).toEqual([]);
});

test('a follower has one vote, which only the presenter hears of, as a count', () => {
  const { rules, sent } = room();
  rules.receive(0, { type: 'poll', poll });
  for (const [seat, choice] of [
    [1, 0],
    [2, 1],
    [1, 1],
  ])
    rules.receive(seat, { type: 'vote', poll: 'p', choice });
  expect(sent.at(-1)).toEqual({ body: { type: 'tally', poll: 'p', counts: [0, 2] }, seat: 0 });
});

test('the vote ends with the answer', () => {
  const { rules } = room();
  rules.receive(0, { type: 'poll', poll: { ...poll, solution: { answer: 'a', reason: '' } } });
  expect(() => rules.receive(1, { type: 'vote', poll: 'p', choice: 0 })).toThrow('has closed');
});

test('each question keeps its votes, and two tabs of a follower share one', () => {
  const { rules, sent } = room();
  rules.receive(0, { type: 'poll', poll });
  rules.admit!(1);
  rules.receive(1, { type: 'vote', poll: 'p', choice: 0 });
  rules.admit!(2, 1);
  expect(sent.at(-1)).toEqual({ body: { type: 'votes', choices: [['p', 0]] }, seat: 2 });
  rules.receive(2, { type: 'vote', poll: 'p', choice: 1 });
  rules.receive(0, { type: 'poll', poll: { ...poll, id: 'q' } });
  rules.receive(1, { type: 'vote', poll: 'q', choice: 0 });
  rules.receive(0, { type: 'poll', poll });
  expect(sent.at(-1)?.body).toEqual({ type: 'tally', poll: 'p', counts: [0, 1] });
  // Whoever takes a seat over is told nothing of the votes cast in it.
  rules.admit!(1);
  expect(sent.at(-1)).toEqual({ body: { type: 'votes', choices: [] }, seat: 1 });
});
