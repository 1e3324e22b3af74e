import type { Memory, Thing } from '../../trace/memory.ts';
import type { Box, Size } from '../drawing/shape.ts';
import { bucketsBlock } from './buckets-block.ts';
import { extentOf } from './card.ts';
import type { Block, Setting } from './card.ts';
import { columnBlock } from './column.ts';
import { gather } from './gather.ts';
import type { Structure } from './gather.ts';
import { marksAt } from './markers.ts';
import { clamped, GRID, MARGIN, snapped } from './measures.ts';
import type { Net } from './net.ts';
import { capacityOf, netBlock } from './net-block.ts';
import { anchorsOf, freePlace } from './packing.ts';
import type { Anchor } from './packing.ts';
import { erasOf, seatsAt } from './seating.ts';
import type { Era, Phase } from './seating.ts';
import { isSpot, thingAt } from './spots.ts';
import { levelsOf, stackCards, stackWidth } from './stack.ts';
import type { Level } from './stack.ts';
import { stripBlock } from './strip.ts';
import type { Survey } from './survey.ts';
import { tableBlock } from './table.ts';

const LEAST_FRAMES = 112;
const MOST_LANES = 5;

/** A step's frames and structures, before they are placed. */
export interface Contents {
  readonly levels: readonly Level[];
  readonly structures: readonly Structure[];
  readonly setting: Setting;
  /** The width of the frames, and where the objects begin. */
  readonly frames: number;
  readonly left: number;
  /** Those made so far. A strip is the same whatever else is drawn. */
  readonly strips: Map<Thing, Block>;
}

/** The largest that a block gets, from the first surveyed step that has it to the last. */
interface Life extends Size {
  readonly first: number;
  readonly last: number;
  /** Where its arrow started at each of those steps. */
  readonly anchors: Anchor[];
}

/** A variable's, if one holds the block for half of its life. */
function usualOf(anchors: readonly Anchor[]): Anchor | undefined {
  const held = anchors.filter(({ from }) => !from);
  return 2 * held.length >= anchors.length ? held[0] : anchors.find(({ from }) => from);
}

/**
 * What keeps boxes still. It looks through the surveyed steps once, and gives each measure its
 * largest value, each node a seat, and each block a place that is free for as long as it lives.
 */
export class Plan {
  readonly room: Size;
  readonly places = new Map<string, Box>();
  /** The size that holds every surveyed step. */
  extent: Size = { width: 0, height: 0 };

  private readonly survey: Survey;
  private readonly measures = new Map<string, number>();
  private readonly eras = new Map<string, Era[]>();
  private latest: { contents: Contents; blocks: Block[] } | undefined;
  private isOpen = true;

  constructor(survey: Survey, room: Size) {
    this.survey = survey;
    this.room = room;
    for (const memory of survey.memories) this.frameAt(memory);
    // Things mostly grow, so going backwards finds the largest measures soonest.
    const steps = [...survey.memories]
      .reverse()
      .map((memory) => this.contentsAt(memory))
      .reverse();
    this.seat(steps);
    this.place(steps);
    this.isOpen = false;
  }

  contentsAt(memory: Memory): Contents {
    return this.heldBy(Infinity, this.frameAt(memory));
  }

  /** A step with only the objects of the globals and of so many of the innermost calls. */
  heldBy(calls: number, step: Omit<Contents, 'structures'>): Contents {
    const { levels, setting } = step;
    const first = levels.length - calls;
    const holders = levels.filter(({ frame }, index) => !frame || index >= first);
    const recogniser = this.survey.recogniser(setting.memory);
    const structures = gather(holders, { ...setting, isDrawn: () => true }, recogniser);
    const drawn = new Set(structures.flatMap(({ ids }) => ids));
    return { ...step, structures, setting: { ...setting, isDrawn: (id) => drawn.has(id) } };
  }

  blocksOf(contents: Contents): Block[] {
    if (this.latest?.contents !== contents)
      this.latest = { contents, blocks: this.makeBlocks(contents) };
    return this.latest.blocks;
  }

  private makeBlocks({ structures, setting, strips }: Contents): Block[] {
    return structures.map((one) => {
      if (one.form === 'strip') {
        const strip = strips.get(one.thing) ?? stripBlock(one.thing, setting);
        strips.set(one.thing, strip);
        return strip;
      }
      if (one.form === 'column') return columnBlock(one.thing, one.shown, setting);
      if (one.form === 'table') return tableBlock(one, setting);
      if (one.form === 'buckets') return bucketsBlock(one, setting);
      const isSurveyed = setting.memory.step <= this.survey.last;
      const seats = seatsAt(
        this.eras.get(one.net.key) ?? [],
        phaseOf(one.net, setting),
        isSurveyed,
      );
      return netBlock(one.net, seats, setting);
    });
  }

  private frameAt(memory: Memory): Omit<Contents, 'structures'> {
    const height = this.room.height - 2 * MARGIN;
    const levels = levelsOf(memory, height);
    const { reserve } = this;
    const rough: Setting = {
      memory,
      room: this.room,
      marks: marksAt(memory),
      reserve,
      isDrawn: () => true,
    };
    const widest = Math.max(LEAST_FRAMES, snapped(this.room.width * 0.34));
    const frames = reserve('frames', clamped(stackWidth(levels, rough), LEAST_FRAMES, widest));
    const arrows = levels.flatMap(({ shown }) =>
      shown.filter((one) => isSpot(one) && thingAt(memory, one.cell.value)),
    );
    const left =
      MARGIN + frames + 2 * GRID + GRID * reserve('lanes', clamped(arrows.length, 2, MOST_LANES));
    const room = { width: GRID * Math.floor((this.room.width - left - MARGIN) / GRID), height };
    return { levels, frames, left, strips: new Map(), setting: { ...rough, room } };
  }

  private readonly reserve = (key: string, value: number): number => {
    const known = this.measures.get(key) ?? 0;
    if (this.isOpen && value > known) this.measures.set(key, value);
    return Math.max(known, value);
  };

  private seat(steps: readonly Contents[]): void {
    const phases = new Map<string, Phase[]>();
    for (const { structures, setting } of steps)
      for (const one of structures) {
        if (one.form !== 'net') continue;
        const all = phases.get(one.net.key) ?? [];
        phases.set(one.net.key, all);
        all.push(phaseOf(one.net, setting));
      }
    for (const [key, all] of phases) this.eras.set(key, erasOf(all));
  }

  private place(steps: readonly Contents[]): void {
    const lives = new Map<string, Life>();
    let height = 0;
    for (const [index, contents] of [...steps.entries()].reverse()) {
      const { cards } = stackCards(contents.levels, contents.frames, contents.setting);
      height = Math.max(height, extentOf(cards).height);
      const blocks = this.blocksOf(contents);
      const anchors = anchorsOf(cards, blocks);
      for (const { key, ...block } of blocks) {
        const life: Omit<Life, 'first'> = lives.get(key) ?? {
          width: 0,
          height: 0,
          last: index,
          anchors: [],
        };
        const [width, height] = [
          Math.max(life.width, block.width),
          Math.max(life.height, block.height),
        ];
        life.anchors.push(anchors.get(key) ?? { x: 0, y: 0 });
        lives.set(key, { ...life, width, height, first: index });
      }
    }
    const { left = 0, setting } = steps[0] ?? {};
    const placed: (Box & Life)[] = [];
    const settle = (key: string): void => {
      const life = lives.get(key);
      if (!life) return;
      lives.delete(key);
      const anchor = usualOf(life.anchors);
      if (anchor?.from) settle(anchor.from);
      const alive = placed.filter(({ first, last }) => first <= life.last && last >= life.first);
      const source = this.places.get(anchor?.from ?? '');
      const box = {
        ...life,
        ...freePlace(life, alive, setting?.room ?? this.room, anchor, source),
      };
      placed.push(box);
      this.places.set(key, box);
    };
    // What is there for most of the run gets the best places, and the rest take theirs as they come.
    const rankOf = ({ anchors, first }: Life): number =>
      anchors.length > 0.75 * steps.length ? -anchors.length : first;
    const inOrder = [...lives].sort(([, one], [, other]) => rankOf(one) - rankOf(other));
    for (const [key] of inOrder) settle(key);
    const heap = extentOf([...this.places.values()]);
    this.extent = {
      width: left + heap.width + MARGIN,
      height: Math.max(height, heap.height) + 2 * MARGIN,
    };
  }
}

const phaseOf = (net: Net, setting: Setting): Phase => ({
  step: setting.memory.step,
  net,
  columns: capacityOf(net, setting).columns,
});
