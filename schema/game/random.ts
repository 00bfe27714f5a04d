export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** The seed that continues this sequence, for a game state to carry. */
  seed(): number;
}

/**
 * A counter scrambled by a 32-bit hash, the same on every engine.
 * Jigsaw cuts and seeded word games depend on this exact sequence: never change it.
 */
export function createRandom(seed: number): Random {
  let counter = seed >>> 0;
  function next(): number {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }
  return { next, below: (bound) => Math.floor(next() * bound), seed: () => counter };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random.below(last + 1);
    [result[last], result[pick]] = [result[pick] as Item, result[last] as Item];
  }
  return result;
}
