import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{schema,tools,player}/**/*.test.ts'],
    setupFiles: ['tools/testing/seed-properties.ts'],
    // Many tests run the built CLI on real pictures; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
