import { sessionIn } from './context.ts';
import type { Workspace } from './context.ts';
import { newId } from './storage/kinds.ts';
import { keep } from './storage/shelves.ts';

/** Only a choice is scored. */
export function reveal(workspace: Workspace, chosen: string | undefined): Workspace {
  const { asked } = workspace;
  if (!asked || asked.revealed) return workspace;
  const revealed = { ...workspace, asked: { ...asked, revealed: true, chosen } };
  if (chosen === undefined) return revealed;
  const { question, mode, step } = asked;
  const { prompt, answer } = question;
  const { lab, run } = sessionIn(workspace).shown;
  const at = new Date().toISOString();
  const item = { at, lab: lab.id, run: run.title, mode, step, prompt, chosen, answer };
  return keep(revealed, { kind: 'answer', id: newId(), item });
}

export function countVotes(
  workspace: Workspace,
  poll: string,
  tally: readonly number[],
): Workspace {
  const { asked } = workspace;
  return asked?.id === poll ? { ...workspace, asked: { ...asked, tally } } : workspace;
}
