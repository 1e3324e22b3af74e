import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import { digestOf } from '../../timeline/digest.ts';
import { checkShape } from '../../timeline/json.ts';
import { pack, unpack } from '../../timeline/packed.ts';
import { portableRun } from '../../timeline/run-file.ts';
import type { PortableRun } from '../../timeline/run-file.ts';

const VERSION = '1';
const MEND = 'copy the whole of the link again';
/** Far more than a link holds. */
const LONGEST_REPACKED = 200_000;

const against = z.object({ options: z.record(z.string(), z.string()), seed: z.optional(z.int()) });
const sight = z.object({
  step: z.int().check(z.nonnegative()),
  /** The tab beside the board. */
  tab: z.string(),
  /** The inspector's open panels. */
  panels: z.array(z.string()),
  /** Set while those are the lab's own choice, and not the user's. */
  usual: z.optional(z.boolean()),
  /** Which of `board` and `diagram` are put away. */
  hidden: z.array(z.string()),
  folded: z.boolean(),
  /** The tool beside the board. */
  side: z.optional(z.string()),
  language: z.optional(z.string()),
  /** How the run that is compared with this one differs from it. */
  against: z.optional(against),
  /** The view in which the two are compared. */
  compared: z.optional(z.string()),
  /** A lesson of the user's own brings its text, unless that is long. */
  lesson: z.optional(
    z.object({
      id: z.string(),
      slide: z.int().check(z.nonnegative()),
      text: z.optional(z.string()),
    }),
  ),
});

export type Against = z.infer<typeof against>;
/** Where somebody looks in a run: the step, and the open views. */
export type Sight = z.infer<typeof sight>;

/** A packed run, or `~` and the name under which this browser keeps one that is too long. */
export interface Link {
  readonly run: string;
  readonly sight: Sight;
}

/** The fragment of an address: `#/LAB?VERSION.RUN.SIGHT`. The two parts pack apart, as steps are many. */
export function writeLink(lab: string, link: Link): string {
  return `#/${lab}?${VERSION}.${link.run}.${pack(link.sight)}`;
}

/** Reads what follows the `?`. Punctuation that a sentence has left on its end is no harm. */
export function readLink(query: string): Link {
  const [version = '', run = '', packed = ''] = query
    .replace(/%20|%0[AD]|\s/gi, '')
    .replace(/[.,;:!)>\]]+$/, '')
    .split('.');
  if (/^\d{1,3}$/.test(version) && Number(version) > Number(VERSION))
    throw new InputError(
      `the link has format version ${version}, and this Chalkstep reads up to ${VERSION}`,
      'update Chalkstep to open it',
    );
  return { run, sight: checkSight(unpack(version === VERSION ? packed : '')) };
}

export function checkSight(value: unknown): Sight {
  return checkShape(sight, value, MEND);
}

/** A long trace is packed already, and stands before the rest as it is: `TRACE~REST`. */
export function packRun({ trace, ...rest }: PortableRun): string {
  if (trace === undefined || trace.length <= LONGEST_REPACKED) return pack({ ...rest, trace });
  // A run is known by its last letters, so they must depend on the trace. Each chunk ends in its checksum.
  const sums = trace.split('.').map((chunk) => chunk.slice(-8));
  return `${trace}~${pack({ ...rest, trace: digestOf(sums.join()) })}`;
}

export function unpackRun(packed: string): PortableRun {
  const parting = packed.lastIndexOf('~');
  const run = checkShape(portableRun, unpack(packed.slice(parting + 1)), MEND);
  return parting < 0 ? run : { ...run, trace: packed.slice(0, parting) };
}
