import { lab } from '../../src/labs/dungeon/lab.ts';
import { opened } from '../support/runs.ts';
import { alternate, atMost } from './measure.ts';

const LINES = ['east', 'take coin 1', 'look', 'drop coin', 'west'];

/** Returns a way to play 1,000 more turns in a row of rooms, after `earlier` thousands. */
function player(rooms: number, earlier = 0) {
  const locations = Array.from({ length: rooms }, (_, id) => ({
    name: `Room ${id}`,
    exits: id + 1 < rooms ? { east: `Room ${id + 1}` } : {},
    items: [{ name: `coin ${id}` }],
  }));
  const { timeline } = opened(lab, JSON.stringify({ locations }));
  const play = () => {
    for (let turn = 0; turn < 1000; turn += 1) timeline.send(LINES[turn % LINES.length]);
  };
  for (let round = 0; round < earlier; round += 1) play();
  return play;
}

export default async function* () {
  const bySize = await alternate(7, player(1000), player(10));
  yield atMost('1,000 dungeon turns: 1,000 rooms against 10', bySize, 1.5);
  const byLength = await alternate(7, player(10, 50), player(10));
  yield atMost('1,000 dungeon turns: after 50,000 against at the start', byLength, 1.5);
}
