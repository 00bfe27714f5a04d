import { execFileSync } from 'node:child_process';
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { gradient } from '../../picture/testing/pictures.ts';
import { tempFolder } from '../../testing/folders.ts';
import { databaseOf, postgresUrlOf } from '../testing/databases.ts';
import { logOf } from '../testing/log.ts';
import { spawnSite, startSite } from '../testing/servers.ts';
import {
  entriesOf,
  inboxOf,
  outcomeOf,
  postUpload,
  statusOf,
  upload,
  whileHeldUp,
} from './testing/uploads.ts';

const picture = await gradient().png().toBuffer();
/** Each attempt cuts it with a new seed, so their files differ. */
const JIGSAW = { kind: 'jigsaw', pieces: 4, title: 'Once', listed: true };
const PATIENTLY = { timeout: 60_000 };

async function plansOf(library) {
  const [{ landing }] = await databaseOf(library).run('select landing from uploads');
  return JSON.parse(landing ?? '[]').length;
}

async function expectMadeOnce(library, { guest }, ticket) {
  const { address } = await outcomeOf(guest, ticket);
  expect((await guest.get('api/puzzles')).body.cards).toMatchObject([{ address, title: 'Once' }]);
  expect([entriesOf(library, 'puzzles').length, entriesOf(library, 'Images').length]).toEqual([1, 1]);
  await expect.poll(() => inboxOf(library), PATIENTLY).toEqual([]);
  expect(logOf(library).filter(([, , location]) => location !== 'database')).toEqual([]);
}

test('a server that wakes after another has made its upload does not make it again', async () => {
  const library = tempFolder();
  const [sleeper, other] = [
    await spawnSite(library, await postgresUrlOf(library)),
    await startSite(library, { waitingUploads: 1 }),
  ];
  const ticket = await whileHeldUp(library, async () => {
    const taken = await upload(sleeper.guest, JIGSAW, picture);
    await expect.poll(() => plansOf(library), PATIENTLY).toBe(1);
    // The line is the whole site's.
    expect((await postUpload(other.guest, JIGSAW, picture)).body.message).toMatch(/line is full/);
    await pauseOutsideLock(library, sleeper.child);
    return taken;
  });
  await outcomeOf(other.guest, ticket);
  sleeper.child.kill('SIGCONT');
  // A server finishes installing before it stops.
  expect((await sleeper.stop()).code).toBe(0);
  await expectMadeOnce(library, other, ticket);
});

/** A process that waits for the library's lock claims it now and then, and a paused one's claim lasts a minute. */
async function pauseOutsideLock(library, child) {
  const stateOf = () => execFileSync('ps', ['-o', 'state=', '-p', String(child.pid)], { encoding: 'utf8' });
  child.kill('SIGSTOP');
  await expect.poll(stateOf, PATIENTLY).toMatch(/T/);
  if (entriesOf(library, '.puzzle-tools/locks').length === 1) return;
  child.kill('SIGCONT');
  await sleep(5);
  await pauseOutsideLock(library, child);
}

test('a server that takes over an upload keeps the puzzle that the first one installs after all', async () => {
  const library = tempFolder();
  const first = await startSite(library);
  const database = databaseOf(library);
  const { ticket, other } = await whileHeldUp(library, async () => {
    const taken = await upload(first.guest, JIGSAW, picture);
    await expect.poll(() => plansOf(library), PATIENTLY).toBe(1);
    const second = await startSite(library);
    expect(await statusOf(second.guest, taken)).toEqual({ state: 'making' });
    await database.run(
      "select pg_terminate_backend(pid) from pg_locks, uploads where locktype = 'advisory' and objid = holder",
    );
    await expect.poll(() => statusOf(second.guest, taken).then(() => plansOf(library)), PATIENTLY).toBe(2);
    return { ticket: taken, other: second };
  });
  await expectMadeOnce(library, other, ticket);
});

test('an upload that is arriving on another machine is left alone, until it is too old to be', async () => {
  const library = tempFolder();
  const inbox = join(library, '.puzzle-tools/uploads');
  mkdirSync(inbox, { recursive: true });
  const [arriving, old] = ['1@elsewhere+arriving', '1@elsewhere+old'];
  for (const file of [arriving, old]) writeFileSync(join(inbox, file), picture);
  utimesSync(join(inbox, old), 0, 0);
  await startSite(library);
  await expect.poll(() => inboxOf(library), PATIENTLY).toEqual([arriving]);
});
