import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installPuzzle } from '../../library/testing/library.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { SqliteStore } from '../../store/sqlite-store.ts';
import { tempFolder } from '../../testing/folders.ts';
import { runMaker } from '../../testing/makers.ts';
import { ErrorLog } from '../error-log.ts';
import { logOf } from '../testing/log.ts';
import { startHome, startSite } from '../testing/servers.ts';
import { planInstall } from './install-plan.ts';
import { claimUpload, enqueue, holdersIn } from './queries.ts';
import {
  entriesOf,
  inboxOf,
  makeFrom,
  outcomeOf,
  ownWorkers,
  puzzleAt,
  statusOf,
  upload,
  whileHeldUp,
} from './testing/uploads.ts';
import { WORKER_COUNT } from './workers.ts';

const picture = await gradient().png().toBuffer();
const PATIENTLY = { timeout: 60_000 };

/** Freezes the one idle worker, which the next upload is then given to. */
async function freezeWorker(who) {
  await who.post('api/previews', picture);
  const [pid] = ownWorkers();
  process.kill(pid, 'SIGSTOP');
  return pid;
}

/** Sends two uploads, either of which may reach the frozen worker first. Returns that one, once the other is made. */
async function uploadPastFrozen(who) {
  const order = { file: 'odd.png', grid: 2 };
  const tickets = [await upload(who, order, picture), await upload(who, order, picture)];
  for (;;) {
    const states = await Promise.all(tickets.map(async (ticket) => (await statusOf(who, ticket)).state));
    if (states.includes('done') || states.includes('failed')) {
      expect(states.toSorted()).toEqual(['done', 'making']);
      return tickets[states.indexOf('making')];
    }
    await sleep(25);
  }
}

/** Leaves a library as a server does that is killed just after recording what it was about to install. */
async function leaveMidInstall(library) {
  const store = new SqliteStore(library, new ErrorLog(library), { writeAhead: false });
  const order = { kind: 'words', title: 'mine' };
  const made = await runMaker('words', undefined, { name: 'mine', title: 'mine' });
  const ticket = await store.write((db) =>
    enqueue(db, { file: '0-left', bytes: 0, maker: 'someone', order }),
  );
  mkdirSync(join(library, '.puzzle-tools/uploads'));
  writeFileSync(join(library, '.puzzle-tools/uploads/0-left'), '');
  await store.write((db) => claimUpload(db, holdersIn(undefined), []));
  // One plan and not a list, as the first release stored it.
  await store.write((db) =>
    db
      .updateTable('uploads')
      .set({ landing: JSON.stringify(planInstall(made)) })
      .execute(),
  );
  await store.close();
  return { ticket, made };
}

test('uploads beyond the workers are told their place, and all are made', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library);
  const tickets = [];
  await whileHeldUp(library, async () => {
    while (tickets.length < WORKER_COUNT + 2) tickets.push(await upload(guest, { grid: 2 }, picture));
    expect(await Promise.all(tickets.map((ticket) => statusOf(guest, ticket)))).toEqual([
      ...Array(WORKER_COUNT).fill({ state: 'making' }),
      { state: 'waiting', place: 1 },
      { state: 'waiting', place: 2 },
    ]);
  });
  for (const ticket of tickets) expect(await outcomeOf(guest, ticket)).toMatchObject({ state: 'done' });
});

test('an upload whose worker is killed fails alone', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library);
  const pid = await freezeWorker(guest);
  const doomed = await uploadPastFrozen(guest);

  process.kill(pid, 'SIGKILL');
  expect((await outcomeOf(guest, doomed)).message).toMatch(/^odd\.png crashed .* Try a smaller copy/);
  expect(await makeFrom(guest, { grid: 2 }, picture)).toMatchObject({ state: 'done' });
  expect(logOf(library).join()).toContain('SIGKILL');
  expect(entriesOf(library, 'Images')).toHaveLength(2);
  await expect.poll(() => inboxOf(library), PATIENTLY).toEqual([]);
});

test('an upload whose worker stalls fails alone, and the worker is ended', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library);
  const pid = await freezeWorker(guest);
  // The time limit passes at once, so that it need not be so short that a slow machine would break it.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const doomed = await uploadPastFrozen(guest);
  // The time limit, and the second that a worker gets to end before it is killed.
  vi.advanceTimersByTime(61_000);
  vi.useRealTimers();

  expect((await outcomeOf(guest, doomed)).message).toMatch(/^odd\.png took more than 60 seconds/);
  await expect.poll(ownWorkers, PATIENTLY).not.toContain(pid);
  await expect.poll(() => inboxOf(library), PATIENTLY).toEqual([]);
});

test('a restart takes up what was unfinished, and deletes what was never acknowledged', async () => {
  const library = tempFolder();
  const before = await startHome(library);
  await freezeWorker(before);
  const ticket = await upload(before, { name: 'cat', grid: 2 }, picture);
  await before.stop();
  expect(entriesOf(library, 'puzzles')).toEqual([]);
  writeFileSync(join(library, `.puzzle-tools/uploads/${process.pid}-half`), picture.subarray(0, 99));

  const after = await startHome(library);
  expect(await puzzleAt(after, (await outcomeOf(after, ticket)).address)).toMatchObject({ name: 'cat' });
  await expect.poll(() => inboxOf(library), PATIENTLY).toEqual([]);
});

test('an upload whose file is gone after a restart fails, rather than waiting for ever', async () => {
  const library = tempFolder();
  const before = await startHome(library);
  await freezeWorker(before);
  const ticket = await upload(before, { file: 'lost.png' }, picture);
  await before.stop();
  rmSync(join(library, '.puzzle-tools/uploads'), { recursive: true });
  expect((await outcomeOf(await startHome(library), ticket)).message).toMatch(/^lost\.png: /);
});

test.each([
  ['before it was installed', () => {}, ['mine.puz']],
  ['after it was installed', (library, made) => installPuzzle(library, made), ['mine.puz']],
  [
    'and another puzzle has taken its name',
    (library, made) => installPuzzle(library, { ...made, puzzle: { ...made.puzzle, title: 'theirs' } }),
    ['mine-2.puz', 'mine.puz'],
  ],
])('an upload is made exactly once when its server died %s', async (_when, meanwhile, files) => {
  const library = tempFolder();
  const { ticket, made } = await leaveMidInstall(library);
  await meanwhile(library, made);
  const home = await startHome(library);
  expect(await puzzleAt(home, (await outcomeOf(home, ticket)).address)).toMatchObject({ title: 'mine' });
  expect(entriesOf(library, 'puzzles')).toEqual(files);
});
