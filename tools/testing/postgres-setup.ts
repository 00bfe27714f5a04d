import { startPostgres } from './services.ts';

/** One PostgreSQL for the whole run, in which each test makes its own databases. */
export default async function setUp(project) {
  const postgres = await startPostgres();
  project.provide('postgres', postgres.url);
  return postgres.remove;
}
