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
