import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { storedLink } from '../../src/workspace/address/address.ts';
import { oldFuture } from '../../src/workspace/run/opening.ts';
import { playedBy } from '../../src/workspace/run/shown.ts';
import { mazeText, numberedMaze, Profile, Tab } from '../support/workspace.ts';

const paint = (tab: Tab, number: number, joinsLast = false) =>
  tab.send({
    type: 'EDIT',
    edit: { title: 'Painted maze', input: numberedMaze(number), joinsLast },
  });
const play = (tab: Tab, line: string) => tab.send({ type: 'ACT', lines: [line] });
const inputs = async (tab: Tab) => (await tab.work()).map(({ run }) => run.input);
const titles = async (tab: Tab) => (await tab.work()).map(({ run }) => run.title).sort();

describe('work', () => {
  test('two pasted mazes are two entries, which can be renamed, forgotten and brought back', async () => {
    const tab = await new Tab().start('#/maze');
    await tab.paste('maze', mazeText(1));
    const first = tab.shown.work!.id;
    await tab.paste('maze', mazeText(2));
    expect(await titles(tab)).toEqual(['Pasted text', 'Pasted text 2']);
    const { id } = tab.shown.work!;
    tab.send({ type: 'RENAME', id, title: 'Week 3' });
    expect(tab.shown.run.title).toBe('Week 3');
    tab.send({ type: 'FORGET', id });
    tab.send({ type: 'FORGET', id: first });
    expect(await titles(tab)).toEqual([]);
    tab.send({ type: 'RESTORE' });
    tab.send({ type: 'RESTORE' });
    await tab.reload();
    expect(await titles(tab)).toEqual(['Pasted text', 'Week 3']);
  });

  test('there is no limit past which old work is dropped', async () => {
    const tab = await new Tab().start('#/maze');
    for (let number = 0; number < 30; number += 1) await tab.paste('maze', mazeText(number));
    await tab.reload();
    expect(await titles(tab)).toHaveLength(30);
  });

  test('forgotten work is deleted after a week', async () => {
    const profile = new Profile();
    const tab = await new Tab(profile).start('#/maze');
    paint(tab, 1);
    tab.send({ type: 'FORGET', id: tab.shown.work!.id });
    await tab.follow('#/');
    expect(profile.records.size).toBe(2);
    using clock = vi.spyOn(Date, 'now');
    clock.mockReturnValue(new Date().getTime() + 8 * 24 * 3600_000);
    await tab.reload();
    expect(profile.records.size).toBe(0);
  });

  test('Undo takes a stroke back as one, also after another lab', async () => {
    const tab = await new Tab().start('#/maze');
    paint(tab, 1);
    paint(tab, 2);
    paint(tab, 3, true);
    await tab.follow('#/dungeon');
    await tab.go(-1);
    tab.send({ type: 'UNDO_EDIT' });
    expect(await inputs(tab)).toEqual([numberedMaze(1)]);
  });

  test('two tabs that paint one maze keep both versions', async () => {
    const profile = new Profile();
    const one = await new Tab(profile).start('#/maze');
    paint(one, 1);
    await one.settled();
    const other = await new Tab(profile).start(storedLink('maze', one.shown.work!.id));
    paint(other, 2);
    await other.settled();
    paint(one, 3);
    await one.reload();
    expect(await inputs(one)).toHaveLength(2);
    expect(await inputs(one)).toEqual(expect.arrayContaining([numberedMaze(2), numberedMaze(3)]));
  });

  test('a drag of the slider changes the address at each end only', async () => {
    const tab = await new Tab().start('#/maze');
    vi.useFakeTimers();
    try {
      const hashes = new Set([tab.entries[tab.at].hash]);
      for (const step of [10, 20, 30, 40, 50]) {
        tab.state.playback.send({ type: 'SEEK', step });
        await vi.advanceTimersByTimeAsync(16);
        hashes.add(tab.entries[tab.at].hash);
      }
      expect(hashes.size).toBe(2);
      await vi.advanceTimersByTimeAsync(200);
    } finally {
      vi.useRealTimers();
    }
    const other = await new Tab().start(tab.entries[tab.at].hash);
    expect(other.state.playback.getSnapshot().context.cursor).toBe(50);
  });

  test('a change that storage never got comes back from the address', async () => {
    const profile = new Profile();
    const tab = await new Tab(profile).start('#/maze');
    paint(tab, 1);
    profile.writes = 'lost';
    paint(tab, 2);
    profile.writes = 'kept';
    await tab.reload();
    expect(await inputs(tab)).toEqual([numberedMaze(2)]);
  });

  test('full storage is said, and what it refused is written once there is room', async () => {
    const profile = new Profile();
    const tab = await new Tab(profile).start('#/maze');
    profile.writes = 'full';
    paint(tab, 1);
    await tab.settled();
    expect(tab.state.notice?.text).toContain('storage is full');
    expect(await inputs(tab)).toEqual([numberedMaze(1)]);
    profile.writes = 'kept';
    await tab.paste('maze', mazeText(2));
    await tab.settled();
    expect(tab.state.isStorageFailing).toBe(false);
    expect(await inputs(await new Tab(profile).start())).toHaveLength(2);
  });
});

describe('playing', () => {
  test('a move on a demo is the user’s own game, without the rest of the demo', async () => {
    const tab = await new Tab().start('#/sokoban');
    const { timeline, run } = tab.shown;
    tab.state.playback.send({ type: 'SEEK', step: timeline.stepBefore(3) });
    expect(playedBy(tab.shown, tab.cursor)).toEqual(run.events.slice(0, 3));
    play(tab, '1 down');
    expect(tab.shown.run.title).toBe('My Sokoban game');
    expect(playedBy(tab.shown, 0)).toEqual([...run.events.slice(0, 3), '1 down']);
    tab.send({ type: 'OPEN', opening: (await oldFuture(tab.state))! });
    expect([tab.shown.run.title, tab.shown.work]).toEqual([run.title, undefined]);
    expect(await titles(tab)).toEqual(['My Sokoban game']);
  });

  test('painting a demo, or undoing that, takes none of its unplayed moves', async () => {
    const tab = await new Tab().start('#/sokoban');
    const { timeline, run } = tab.shown;
    tab.state.playback.send({ type: 'SEEK', step: timeline.stepBefore(3) });
    tab.send({ type: 'EDIT', edit: { title: 'Painted level', draft: 'a crate too many' } });
    expect(tab.shown.timeline.events).toEqual(run.events.slice(0, 3));
    tab.send({ type: 'UNDO_EDIT' });
    expect([tab.shown.timeline.events, tab.shown.draft]).toEqual([
      run.events.slice(0, 3),
      undefined,
    ]);
  });

  test('a move is played in both of two compared runs', async () => {
    const tab = await new Tab().start('#/dungeon');
    play(tab, 'look');
    tab.send({ type: 'COMPARE', against: { options: {} } });
    play(tab, 'inventory');
    expect(tab.state.session?.partner?.timeline.events).toEqual(['look', 'inventory']);
  });

  test('one step back from the end of a game, a move replaces the one that ended it', async () => {
    const tab = await new Tab().start('#/dungeon');
    play(tab, 'quit');
    play(tab, 'look');
    expect(tab.state.notice?.text).toContain('is over');
    tab.state.playback.send({ type: 'BACK' });
    play(tab, 'look');
    expect([tab.state.notice, tab.shown.timeline.events]).toEqual([undefined, ['look']]);
    await tab.reload();
    expect((await oldFuture(tab.state))?.shown.timeline.events).toEqual(['quit']);
  });

  test('a refusal goes once a move is taken, also one that was played before', async () => {
    const tab = await new Tab().start('#/battleship');
    tab.send({ type: 'CHANGE', changes: { options: { player: 'hand' } }, step: 0 });
    play(tab, '1,1');
    tab.state.playback.send({ type: 'START' });
    play(tab, '20,1');
    expect(tab.state.notice?.text).toContain('off the board');
    play(tab, '1,1');
    expect(tab.state.notice).toBeUndefined();
  });

  test('Back returns to the example before, at its step, with its breakpoints and the speed', async () => {
    const tab = await new Tab().start('#/maze');
    const { title } = tab.shown.run;
    const breakpoint = { kind: 'depth', depth: 3 } as const;
    tab.state.playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
    tab.state.playback.send({ type: 'SPEED', speed: 30 });
    tab.state.playback.send({ type: 'SEEK', step: 7 });
    await tab.chooseExample(1);
    expect(tab.state.playback.getSnapshot().context.breakpoints).toEqual([]);
    await tab.reload();
    await tab.go(-1);
    expect(tab.shown.run.title).toBe(title);
    expect(tab.state.playback.getSnapshot().context).toMatchObject({
      cursor: 7,
      speed: 30,
      breakpoints: [breakpoint],
    });
  });
});

describe('storage version 1', () => {
  const golden = Object.entries<string>(
    JSON.parse(readFileSync('tests/golden/storage.v1.json', 'utf8')),
  );
  const released = () => {
    const profile = new Profile();
    for (const [key, json] of golden) profile.released.set(key, json);
    return profile;
  };

  test('moves over whole, and its addresses still open', async () => {
    const profile = released();
    await new Tab(profile).start();
    expect(profile.released.size).toBe(0);
    const tab = await new Tab(profile).start(storedLink('maze', 'my2usnii-000p340'));
    expect(tab.shown.run.title).toBe('Painted maze');
    for (const [key, json] of golden.filter(([name]) => !name.includes(':run:'))) {
      const [, kind, id] = key.split(':');
      expect(tab.state.shelves[kind as 'pin'].get(id!)).toEqual(JSON.parse(json).item);
    }
  });

  test('stays where it is, and still opens, if it cannot be moved', async () => {
    const profile = released();
    profile.writes = 'full';
    expect(await titles(await new Tab(profile).start())).toEqual(['Painted maze']);
    expect(profile.released.size).toBe(golden.length);
  });

  test('an item that is damaged, or of a later version, is left as it is and said', async () => {
    const profile = new Profile();
    profile.released.set('chalkstep:pin:a', '{"version":1,"item":3}');
    profile.records.set('draft:b', { version: 3, item: {} });
    const tab = await new Tab(profile).start('#/maze');
    expect(tab.state.notice?.text).toContain('2 stored items cannot be read');
    expect([profile.released.size, profile.records.size]).toEqual([1, 1]);
  });
});
