import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpackRun } from '../../src/labs/runs/link.ts';
import { storedLink } from '../../src/workspace/address/address.ts';
import { oldFuture } from '../../src/workspace/run/opening.ts';
import { beginsWith, isBranch } from '../../src/workspace/run/shown.ts';
import { listedWork } from '../../src/workspace/run/work.ts';
import { pendingTrial, standingVerdict } from '../../src/workspace/verdict.ts';
import { mazeText, numberedMaze, Tab } from '../support/workspace.ts';

/** A user at the page, who notes what they have made without asking the page. */
class User {
  readonly tab = new Tab();
  /** The latest state of each maze, and the states that were painted over. */
  readonly mazes = new Set<string>();
  readonly paintedOver = new Set<string>();
  readonly games: string[][] = [];
  texts = { feature: 'a', code: 'a' };
  tried: User['texts'] | undefined;
  made = 0;

  get lab() {
    return this.tab.state.screen === 'run' ? this.tab.shown.lab.id : undefined;
  }

  get maze() {
    return JSON.stringify(this.tab.shown.run.input);
  }

  write(what: 'feature' | 'code', text: string) {
    this.texts = { ...this.texts, [what]: text };
    const kind = what === 'code' ? 'program' : 'draft';
    this.tab.send({ type: 'KEEP', changes: [{ kind, id: 'maze', item: { name: what, text } }] });
  }
}

const MOVES: Record<string, (user: User, number: number) => unknown> = {
  async paste(user) {
    await user.tab.paste('maze', mazeText((user.made += 1)));
    user.mazes.add(user.maze);
  },
  paint(user) {
    if (user.lab !== 'maze') return;
    if (user.mazes.delete(user.maze)) user.paintedOver.add(user.maze);
    const input = numberedMaze((user.made += 1));
    user.tab.send({ type: 'EDIT', edit: { title: 'Painted maze', input } });
    user.mazes.add(JSON.stringify(input));
  },
  play(user, number) {
    if (user.lab !== 'dungeon') return;
    const line = number === 0 ? 'quit' : `look at thing${(user.made += 1)}`;
    user.tab.send({ type: 'ACT', lines: [line] });
    const { events } = user.tab.shown.timeline;
    if (events.includes(line)) user.games.push([...events]);
    else expect(user.tab.state.notice?.text).toContain('is over');
  },
  seek({ tab, lab }, number) {
    const step = Math.round(((tab.state.session?.last ?? 0) * number) / 5);
    if (lab) tab.state.playback.send({ type: 'SEEK', step });
  },
  option({ tab, lab }, number) {
    const options = lab === 'maze' ? { algorithm: number % 2 ? 'bfs' : 'astar' } : {};
    if (lab) tab.send({ type: 'CHANGE', changes: { options }, step: 0 });
  },
  async oldFuture({ tab, lab }) {
    const opening = lab && (await oldFuture(tab.state));
    if (opening) tab.send({ type: 'OPEN', opening });
  },
  example: ({ tab, lab }, number) => lab && tab.chooseExample(number),
  switchLab: ({ tab }, number) => tab.follow(['#/maze', '#/dungeon', '#/'][number % 3]!),
  async openWork({ tab }, number) {
    const [id, work] = listedWork(tab.state.shelves.work)[number] ?? [];
    if (id) await tab.follow(storedLink(work!.lab, id));
  },
  forgetAndUndo({ tab }, number) {
    const [id] = listedWork(tab.state.shelves.work)[number] ?? [];
    if (!id) return;
    tab.send({ type: 'FORGET', id });
    tab.send({ type: 'RESTORE' });
  },
  back: ({ tab }) => tab.go(-1),
  forward: ({ tab }) => tab.go(1),
  reload: ({ tab }) => tab.reload(),
  editText: (user, number) => user.write(number % 2 ? 'code' : 'feature', number < 4 ? 'a' : 'b'),
  runTests(user) {
    const { feature, code } = (user.tried = user.texts);
    const trial = {
      files: [{ id: 'maze', name: 'feature', text: feature }],
      code: { lab: 'maze', name: 'code', text: code },
    };
    user.tab.send({ type: 'TRIAL_BEGUN', verdict: { trial, results: [], planned: 0, faults: [] } });
    user.tab.send({ type: 'TRIAL_NEWS', trial, news: { results: [] } });
  },
};

const names = [...Object.keys(MOVES), 'paint', 'paint', 'play', 'play', 'play', 'seek', 'back'];
const moves = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(5)), {
  minLength: 10,
  maxLength: 40,
  size: 'max',
});

test('no sequence of edit, open, switch, reload and Back loses work or leaves a stale verdict', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom('#/maze', '#/dungeon'),
    moves,
    async (first, sequence) => {
      const user = new User();
      const { tab } = user;
      await tab.start(first);
      user.write('feature', 'a');
      user.write('code', 'a');
      for (const [name, number] of sequence) {
        await MOVES[name]!(user, number);
        // A reload may come before storage has answered.
        if (number > 2) await tab.settled();
        if (tab.state.notice?.isError) expect(tab.state.notice.text).toContain('is over');
        const holds = JSON.stringify(user.tried) === JSON.stringify(user.texts);
        expect(!!(standingVerdict(tab.state) ?? pendingTrial(tab.state))).toBe(holds);
        if (user.lab !== 'maze') continue;
        expect(user.paintedOver).not.toContain(user.maze);
        expect(!!tab.shown.work).toBe(user.mazes.has(user.maze));
      }

      await tab.follow('#/');
      await tab.reload();
      const work = await tab.work();
      const inLab = (id: string) => work.filter(({ lab }) => lab.id === id);
      const mazes = inLab('maze').map(({ run }) => JSON.stringify(run.input));
      expect(mazes.sort()).toEqual([...user.mazes].sort());
      const branches = inLab('dungeon').flatMap(({ timeline, futures }) => [
        timeline.events,
        ...futures.filter(isBranch).map((packed) => unpackRun(packed).events),
      ]);
      for (const game of user.games)
        expect(branches.some((one) => beginsWith(one, game))).toBe(true);
      const titles = work.map(({ lab, run }) => `${lab.id} ${run.title}`);
      expect(new Set(titles).size).toBe(titles.length);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 150 });
});
