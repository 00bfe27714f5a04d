import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests are outside the player's tsconfig, which says this for the source.
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    include: ['{schema,tools,player}/**/*.test.{ts,tsx}'],
    setupFiles: ['tools/testing/seed-properties.ts', 'player/testing/english.ts'],
    // Vitest leaves one core free, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // Many tests run the built CLI on real pictures; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
