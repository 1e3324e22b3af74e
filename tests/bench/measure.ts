export interface Row {
  what: string;
  measured: string;
  target: string;
  holds: boolean;
}

export function median(values: number[]) {
  return percentile(values, 50);
}

export function percentile(values: number[], rank: number) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor((values.length * rank) / 100))
  ];
}

/** Runs two sides in turn, so that both meet the same machine, and gives each one's median time. */
export async function alternate(rounds: number, ...sides: (() => unknown)[]) {
  const times = sides.map((): number[] => []);
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, side] of sides.entries()) {
      // Neither side is to pay for the other's garbage.
      globalThis.gc?.();
      const start = performance.now();
      await side();
      // The first round only warms up.
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export function atMost(what: string, [ours, theirs]: number[], limit: number, unit = 'ms'): Row {
  const measured = `${(ours / theirs).toFixed(2)} × (${ours.toFixed(1)} against ${theirs.toFixed(1)} ${unit})`;
  return { what, measured, target: `at most ${limit} ×`, holds: ours / theirs <= limit };
}

export function atLeast(what: string, [ours, theirs]: number[], times: number): Row {
  const measured = `${(theirs / ours).toFixed(1)} × faster (${ours.toFixed(1)} against ${theirs.toFixed(0)} ms)`;
  return { what, measured, target: `${times} × faster`, holds: theirs / ours >= times };
}
