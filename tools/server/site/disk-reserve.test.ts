import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../store/connection.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addWords } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';

const disk = vi.hoisted(() => ({ isFull: () => false }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  function writeFileSync(...args) {
    if (disk.isFull())
      throw Object.assign(new Error('ENOSPC: no space'), { code: 'ENOSPC', syscall: 'write' });
    fs.writeFileSync(...args);
  }
  return { ...fs, writeFileSync };
});

/** A site on a disk that has room only while the reserve is given up. */
async function fullSite() {
  const library = tempFolder();
  addWords(library, 'old');
  const site = await startSite(library);
  const link = await site.linkOf('old');
  await site.guest.post('api/feedback', { author: 'Ana', text: 'Hello' });
  const reserve = join(library, '.puzzle-tools/reserve');
  disk.isFull = () => existsSync(reserve);
  const { transaction } = Connection.prototype;
  const spy = vi.spyOn(Connection.prototype, 'transaction').mockImplementation(async function (work) {
    if (disk.isFull()) throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
    return transaction.call(this, work);
  });
  onTestFinished(() => {
    spy.mockRestore();
    disk.isFull = () => false;
  });
  return { ...site, library, link, reserve };
}

test('on a full disk the owner can delete a puzzle, and the reserve is kept for the next', async () => {
  const { owner, library, link, reserve } = await fullSite();
  expect((await owner.delete(`api/puzzles/${link}`)).status).toBe(204);
  expect(existsSync(join(library, 'puzzles/old.puz'))).toBe(false);
  expect((await owner.open(link)).status).toBe(404);
  expect(statSync(reserve).size).toBe(2_000_000);
});

test('on a full disk the owner can unlist, moderate, close uploads and restart', async () => {
  const { owner, guest, library, link, stop } = await fullSite();
  expect((await guest.post('api/feedback', { author: 'Ben', text: 'Hello' })).status).toBeGreaterThan(500);
  expect((await owner.put(`api/puzzles/${link}/listing`, { listed: false })).status).toBe(204);
  expect((await owner.delete('api/comments/1')).status).toBe(204);
  expect((await owner.put('api/site', { uploadsOpen: false })).status).toBe(204);
  await stop();
  expect((await (await startSite(library)).guest.get('api/site')).body).toEqual({
    uploadsOpen: false,
    commentsOpen: true,
  });
});

test('when even the reserve is not enough, the answer says so in words and the puzzle stays', async () => {
  const { owner, link } = await fullSite();
  disk.isFull = () => true;
  expect(await owner.delete(`api/puzzles/${link}`)).toMatchObject({
    status: 507,
    body: { message: expect.stringMatching(/^The server's disk is full/) },
  });
  expect((await owner.open(link)).status).toBe(200);
});

test('the reserve is never written through a link', async () => {
  const [library, outside] = [tempFolder(), join(tempFolder(), 'notes.txt')];
  writeFileSync(outside, 'mine');
  mkdirSync(join(library, '.puzzle-tools'));
  symlinkSync(outside, join(library, '.puzzle-tools/reserve'));
  await startSite(library);
  expect(readFileSync(outside, 'utf8')).toBe('mine');
});
