import * as z from 'zod/mini';

export const LECTURE = 'lecture';
export const PRESENTER = 0;
export const MOST_CHOICES = 26;
export const MOST_LECTURE_BYTES = 1_000_000;

const poll = z.object({
  /** The same question has the same id each time that it is asked, and so keeps its votes. */
  id: z.string(),
  prompt: z.string(),
  choices: z.array(z.string()).check(z.maxLength(MOST_CHOICES)),
  isMarkdown: z.optional(z.boolean()),
  veils: z.optional(z.boolean()),
  /** Where it was asked, for a follower's scores. */
  about: z.optional(z.object({ lab: z.string(), run: z.string(), step: z.int() })),
  /** Sent only once the presenter has shown the answer, which ends the vote. */
  solution: z.optional(
    z.object({
      answer: z.string(),
      alsoRight: z.optional(z.readonly(z.array(z.string()))),
      reason: z.string(),
      tally: z.optional(z.readonly(z.array(z.int()))),
    }),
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

export type LectureEvent =
  | LectureNews
  /** For the presenter alone. It has counts, and never who chose what. */
  | { readonly type: 'tally'; readonly poll: string; readonly counts: readonly number[] }
  /** For one follower alone: their own choice in each poll. */
  | { readonly type: 'votes'; readonly choices: readonly (readonly [string, number])[] }
  /** A poll that had votes, with its solution. It stays, for a follower who was away just then. */
  | { readonly type: 'solved'; readonly poll: Poll };
