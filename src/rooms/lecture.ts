import * as z from 'zod/mini';

export const LECTURE = 'lecture';
export const MOST_CHOICES = 26;
export const MOST_LECTURE_BYTES = 1_000_000;

const poll = z.object({
  id: z.string(),
  prompt: z.string(),
  choices: z.array(z.string()).check(z.maxLength(MOST_CHOICES)),
  /** Sent only once the presenter has shown the answer, which ends the vote. */
  solution: z.optional(
    z.object({ answer: z.string(), reason: z.string(), tally: z.optional(z.array(z.int())) }),
  ),
});

/** What a presenter tells the room. Each replaces the last of its type. */
export const lectureNews = z.discriminatedUnion('type', [
  z.object({ type: z.literal('run'), packed: z.string() }),
  /** `run` is the checksum of the run that the sight is of. */
  z.object({ type: z.literal('sight'), run: z.string(), sight: z.unknown() }),
  z.object({
    type: z.literal('slide'),
    slide: z.optional(z.object({ title: z.string(), notes: z.string() })),
  }),
  z.object({ type: z.literal('poll'), poll: z.optional(poll) }),
]);

export const lectureVote = z.object({ type: z.literal('vote'), poll: z.string(), choice: z.int() });

export type Poll = z.infer<typeof poll>;
export type LectureNews = z.infer<typeof lectureNews>;

/** For the presenter alone. It has counts, and never who chose what. */
export interface Tally {
  readonly type: 'tally';
  readonly poll: string;
  readonly counts: readonly number[];
}
