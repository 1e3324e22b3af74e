import { firstStepWhere } from '../../timeline/search.ts';
import { signatureOf } from './net.ts';
import type { Net } from './net.ts';
import { faultsIn, naturalSeats } from './seats.ts';
import type { Seats } from './seats.ts';

/** A state that lasts no longer than this, as in the middle of an insertion, may be drawn awkwardly. */
const PASSING_STEPS = 4;

/** A net from a step on. */
export interface Phase {
  readonly step: number;
  readonly net: Net;
  readonly columns: number;
}

/** From `step` on, a structure is seated as it would be in `model`. */
export interface Era {
  readonly step: number;
  readonly model: Phase;
}

const natural = new WeakMap<Phase, Seats>();

function seatsOf(phase: Phase): Seats {
  const seats = natural.get(phase) ?? naturalSeats(phase.net, phase.columns);
  natural.set(phase, seats);
  return seats;
}

/** Seating a graph is dear, so its phases are compared by what they hold. */
function covers(model: Net, net: Net, isPassing: boolean): boolean {
  const nodes = new Set(model.nodes.map(({ key }) => key));
  const links = new Set(model.links.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  return (
    net.nodes.every(({ key }) => nodes.has(key)) &&
    (isPassing || net.links.every(({ from, to }) => links.has(`${from} ${to}`)))
  );
}

/**
 * Divides a structure's life into as few eras as it can. While it only grows, one era takes its
 * seats from the end, so each node is born where it will stay. A list that is reversed keeps its
 * seats too. A rotation starts an era once it is complete.
 */
export function erasOf(all: readonly Phase[]): Era[] {
  const signatures = all.map(({ net }) => signatureOf(net));
  const phases = all.filter((_, index) => signatures[index] !== signatures[index - 1]);
  const suits = (model: Phase, index: number, isLenient = true): boolean => {
    const phase = phases[index] as Phase;
    const isPassing =
      isLenient && (phases[index + 1]?.step ?? Infinity) - phase.step <= PASSING_STEPS;
    if (phase.net.form === 'graph') return covers(model.net, phase.net, isPassing);
    const faults = faultsIn(seatsOf(model), phase.net);
    return (
      faults === 0 || (isPassing && faults <= 2) || faults <= faultsIn(seatsOf(phase), phase.net)
    );
  };
  const eras: (Era & { first: number })[] = [];
  for (const [index, phase] of phases.entries()) {
    const era = eras.at(-1);
    if (era && suits(era.model, index, false)) continue;
    const isKept =
      era && phases.slice(era.first, index).every((_, at) => suits(phase, era.first + at));
    if (isKept) eras[eras.length - 1] = { ...era, model: phase };
    else if (!era || !suits(era.model, index))
      eras.push({ step: phase.step, first: index, model: phase });
  }
  return eras;
}

/** The seats of a net at a step. Past the survey, the last era's hold for as long as they read well. */
export function seatsAt(eras: readonly Era[], phase: Phase, isSurveyed: boolean): Seats {
  const after = firstStepWhere(
    eras.length,
    (index) => (eras[index]?.step ?? Infinity) > phase.step,
  );
  const { model } = eras[after - 1] ?? {};
  if (!model || !covers(model.net, phase.net, true)) return seatsOf(phase);
  const seats = seatsOf(model);
  const isFit =
    isSurveyed ||
    phase.net.form === 'graph' ||
    faultsIn(seats, phase.net) <= faultsIn(seatsOf(phase), phase.net);
  return isFit ? seats : seatsOf(phase);
}
