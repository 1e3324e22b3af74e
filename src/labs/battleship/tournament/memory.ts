import { useMemo } from 'react';
import * as z from 'zod/mini';
import type { PanelProps } from '../../../ui/lab-page.ts';
import type { Tournament } from './run.ts';

const boards = z.enum(['seeded', 'classic']);
const form = z.object({
  bots: z.array(z.string()),
  games: z.string(),
  boards: z.string(),
  kind: z.enum(['histogram', 'cumulative']),
});
const tournament = z.object({
  plan: z.object({ bots: z.array(z.string()), games: z.int(), boards, seed: z.int() }),
  entries: z.array(
    z.object({
      name: z.string(),
      author: z.string(),
      shots: z.instanceof(Uint16Array),
      faults: z.array(z.object({ game: z.int(), message: z.string() })),
      milliseconds: z.number(),
    }),
  ),
});

export type Form = z.infer<typeof form>;

const FIRST_FORM: Form = {
  bots: ['hunt', 'parity', 'best'],
  games: '10000',
  boards: 'seeded',
  kind: 'histogram',
};

/** The tournament's form and its latest results, which the page remembers. */
export interface Remembered {
  readonly form: Form;
  readonly played: Tournament | undefined;
  fillIn(this: void, changes: Partial<Form>): void;
  keep(this: void, played: Tournament): void;
}

export function useRemembered({
  memory,
  actions,
}: Pick<PanelProps, 'memory'> & { actions: Pick<PanelProps['actions'], 'remember'> }): Remembered {
  const filled = form.safeParse(memory.get('tournament form')).data ?? FIRST_FORM;
  const results = memory.get('tournament results');
  return {
    form: filled,
    played: useMemo(() => tournament.safeParse(results).data, [results]),
    fillIn: (changes) => actions.remember('tournament form', { ...filled, ...changes }),
    keep: (played) => actions.remember('tournament results', played),
  };
}
