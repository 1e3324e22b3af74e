import type { Poll } from '../../rooms/lecture.ts';
import { answerItem } from '../../workspace/asking.ts';
import { keep, workspace } from '../workspace.ts';

/** Keeps a follower's vote with their other answers, once for each question of a room. */
export function scoreVote(room: string, poll: Poll, choice: number | undefined): void {
  const { solution, choices, about = { lab: '', run: '', step: 0 } } = poll;
  const [id, chosen] = [`${room} ${poll.id}`, choices[choice ?? -1]];
  if (!solution || chosen === undefined || workspace().shelves.answer.has(id)) return;
  const item = answerItem({ ...about, mode: 'room' }, { ...poll, ...solution }, chosen);
  keep({ kind: 'answer', id, item });
}
