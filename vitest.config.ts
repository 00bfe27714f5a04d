import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { findNginx, findPostgres } from './tools/dev/setup/services.js';

const NEED_POSTGRES = 'tools/**/*.postgres.test.ts';
const NEED_NGINX = 'tools/**/*.nginx.test.ts';

const SLOW = '{schema,tools,player}/**/*.slow.test.{ts,tsx}';

/** What `npm test` runs. `--all` adds the others. */
const main = {
  name: 'main',
  include: ['{schema,tools,player}/**/*.test.{ts,tsx}'],
  exclude: [...configDefaults.exclude, SLOW, NEED_POSTGRES, NEED_NGINX],
};

/** Packaging, released data, whole pages, exhaustive searches, large inputs and killed processes. */
const slow = { name: 'slow', include: [SLOW] };

/** The server's suite again, with every site on PostgreSQL. */
const postgres = {
  name: 'postgres',
  include: ['tools/server/**/*.test.ts', NEED_POSTGRES, NEED_NGINX],
  exclude: [
    // These are about SQLite's file, or have nothing to do with the database.
    'tools/server/**/{*.sqlite,disk-reserve,home-catalogue,pool,upload.worker,link,proxies}.test.ts',
    ...(findNginx() ? [] : [NEED_NGINX]),
  ],
  globalSetup: 'tools/testing/postgres-setup.ts',
};

export default defineConfig({
  // Tests are outside the player's tsconfig, which says this for the source.
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    setupFiles: ['tools/testing/seed-properties.ts', 'player/testing/english.ts'],
    projects: [main, slow, ...(findPostgres() ? [postgres] : [])].map((test) => ({ extends: true, test })),
    // Vitest leaves one core free, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // Many tests run the built CLI on real pictures; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
