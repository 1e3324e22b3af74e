import { describe, expect, test } from 'vitest';
import { parseLifeline } from '../../machines/kit/message.ts';
import { ownerOf } from '../../src/diagrams/class/model.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { viewsOf } from '../../src/diagrams/view.ts';
import { svgOf } from '../../src/export/svg.ts';
import { loadLabs } from '../../src/labs/registry.ts';
import { openRunFile } from '../../src/labs/runs/saved-run.ts';
import { writeRunFile } from '../../src/timeline/run-file.ts';
import { exampleRuns } from '../support/runs.ts';

describe.each(await loadLabs())('the $id lab', (lab) => {
  const runs = [...exampleRuns(lab)];

  test('sends only messages that name an operation of the class model', async () => {
    const model = await lab.classes();
    const routes = runs.flatMap(({ timeline }) =>
      timeline.calls.routes.all.filter((route) => route.kind !== 'fragment' && route.operation),
    );
    expect(routes.length).toBeGreaterThan(3);
    const strangers = routes.filter(
      ({ to, operation }) => !ownerOf(model, parseLifeline(to).className ?? '', operation),
    );
    expect(strangers.map(({ to, operation }) => `${to}.${operation}`)).toEqual([]);
  });

  test('names only lines that its listing has, in every language', () => {
    for (const { timeline } of runs) {
      const named = new Set(
        Array.from({ length: timeline.last + 1 }, (_, step) => timeline.lineAt(step)),
      );
      named.delete(undefined);
      expect(named.size).toBeGreaterThan(0);
      for (const lines of Object.values(timeline.program.listing)) {
        expect([...named].filter((id) => !lines.some((line) => line.id === id))).toEqual([]);
      }
    }
  });

  test('saves runs that replay to the same end', async () => {
    for (const { run, timeline } of runs) {
      const again = await openRunFile(writeRunFile(lab, run, timeline));
      expect(again.check()).toBeUndefined();
      expect(again.timeline.last).toBe(timeline.last);
    }
  });

  test.each(viewsOf(lab))(
    'draws its $id view at the start, the middle and the end',
    async (view) => {
      const { timeline } = runs[0];
      for (const step of [0, timeline.last >> 1, timeline.last]) {
        const scene = {
          timeline,
          moment: timeline.momentAt(step),
          theme: LIGHT,
          medium: 'print',
          folding: { folded: true },
          flagged: [],
        } as const;
        const svg = svgOf((await view.prepare(timeline)).figure(scene), LIGHT);
        expect(svg).toMatch(/^<svg[^>]+>\n<title>[^<]+<\/title>\n<desc>[^<]+<\/desc>/);
        expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      }
    },
  );
});
