import type { Memory } from '../../trace/memory.ts';
import type { Box, Size } from '../drawing/shape.ts';
import { extentOf } from './card.ts';
import type { Block, Setting } from './card.ts';
import { columnBlock } from './column.ts';
import { gather } from './gather.ts';
import type { Structure } from './gather.ts';
import { marksAt } from './markers.ts';
import { clamped, GRID, MARGIN, snapped } from './measures.ts';
import { capacityOf, netBlock } from './net-block.ts';
import type { Net } from './net.ts';
import { freePlace } from './packing.ts';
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
}

/** Tells of a block whether a variable refers to something in it. */
export function holding({ levels, setting }: Contents): (block: Block) => boolean {
  const spots = levels.flatMap(({ shown }) => shown.filter(isSpot));
  const held = new Set(spots.map(({ cell }) => thingAt(setting.memory, cell.value)?.id));
  return ({ cards }) => cards.some(({ ids }) => ids.some((id) => held.has(id)));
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
    const { setting, ...stack } = this.frameAt(memory);
    const structures = gather(stack.levels, setting, this.survey.recogniser(memory));
    const drawn = new Set(structures.flatMap(({ ids }) => ids));
    return { ...stack, structures, setting: { ...setting, isDrawn: (id) => drawn.has(id) } };
  }

  blocksOf({ structures, setting }: Pick<Contents, 'structures' | 'setting'>): Block[] {
    return structures.map((one) => {
      if (one.form === 'strip') return stripBlock(one.thing, setting);
      if (one.form === 'column') return columnBlock(one.thing, one.shown, setting);
      if (one.form === 'table') return tableBlock(one, setting);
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
    return { levels, frames, left, setting: { ...rough, room } };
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
    const lives = new Map<string, Size & { first: number; last: number; held: number }>();
    let height = 0;
    for (const [index, contents] of [...steps.entries()].reverse()) {
      const { levels, frames, setting } = contents;
      height = Math.max(height, extentOf(stackCards(levels, frames, setting).cards).height);
      const isHeld = holding(contents);
      for (const block of this.blocksOf(contents)) {
        const life = lives.get(block.key) ?? { width: 0, height: 0, last: index, held: 0 };
        const size = {
          width: Math.max(life.width, block.width),
          height: Math.max(life.height, block.height),
        };
        const held = life.held + (isHeld(block) ? 1 : -1);
        lives.set(block.key, { ...size, first: index, last: life.last, held });
      }
    }
    const { left = 0, setting } = steps[0] ?? {};
    let alive: (Box & { last: number })[] = [];
    for (const [key, life] of [...lives].sort(([, one], [, other]) => one.first - other.first)) {
      alive = alive.filter(({ last }) => last >= life.first);
      const box = {
        ...life,
        ...freePlace(life, alive, setting?.room ?? this.room, life.held >= 0),
      };
      alive.push(box);
      this.places.set(key, box);
    }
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
