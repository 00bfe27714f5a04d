export interface BenchOptions {
  /** A folder of real photographs; without one, a benchmark makes its own pictures. */
  photos?: string;
  /** A file of sliding boards, one a line. */
  boards?: string;
}

export interface Figure {
  what: string;
  /** The measurement with its unit, and the peer's beside it where there is one. */
  measured: string;
  /** Absent for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

export interface Peer {
  name: string;
  time: number;
}

/** The value below which `share` (0 to 1) of the samples lie. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export function ms(time: number): string {
  return time < 1000 ? `${Number(time.toPrecision(3))} ms` : `${(time / 1000).toFixed(2)} s`;
}

/** A time as a multiple of a peer's or a baseline's from the same run, so that its target holds on any machine. */
export function ratio(what: string, time: number, peer: Peer, most?: number): Figure {
  return {
    what,
    measured: `${ms(time)}; ${peer.name} ${ms(peer.time)}; ${(time / peer.time).toFixed(2)}×`,
    target: most ? { text: `at most ${most}×`, met: time <= most * peer.time } : undefined,
  };
}

/** A Markdown table, ready for docs/internals/performance.md. */
export function formatFigures(figures: readonly Figure[]): string {
  const rows = figures.map(({ what, measured, target }) => {
    const verdict = target ? `${target.text}: ${target.met ? 'met' : '**missed**'}` : '';
    return `| ${what} | ${measured} | ${verdict} |`;
  });
  return ['| Work | Measured | Target |', '|---|---|---|', ...rows].join('\n');
}

export function timed<Result>(work: () => Result): [result: Result, milliseconds: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** The milliseconds until `work` is done. */
export async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
