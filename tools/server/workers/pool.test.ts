import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../package-path.ts';
import { tempFolder } from '../../testing/folders.ts';
import { WorkerPool } from './pool.ts';

function openPool(options) {
  const filename = packagePath('tools/server/workers/testing/signalled-worker.js');
  const pool = new WorkerPool({
    filename,
    runtime: 'child_process',
    size: 2,
    timeLimitMs: 60_000,
    ...options,
  });
  onTestFinished(() => pool.close());
  return pool;
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('tasks share no more processes than the pool has', async () => {
  const pool = openPool();
  // This one keeps the first process to itself.
  pool.run({ signal: 'SIGSTOP' }).catch(() => {});
  const pids = await Promise.all(Array.from({ length: 10 }, () => pool.run({})));
  expect(new Set(pids).size).toBe(1);
});

test('a task that kills its worker fails alone', async () => {
  const pool = openPool();
  const outcomes = await Promise.allSettled(
    [{}, { signal: 'SIGKILL' }, {}, {}].map((task) => pool.run(task)),
  );
  expect(outcomes.map(({ reason }) => reason?.reason)).toEqual([undefined, 'crashed', undefined, undefined]);
});

test('a task that stalls fails alone, and its worker is ended', async () => {
  const pool = openPool({ size: 1 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const pid = await pool.run({});
  process.kill(pid, 'SIGSTOP');
  const [stalled, next] = [pool.run({}), pool.run({})];
  await vi.advanceTimersByTimeAsync(0);
  // The time limit, and the second that a worker gets to end before it is killed.
  vi.advanceTimersByTime(61_000);
  vi.useRealTimers();
  await expect(stalled).rejects.toMatchObject({ reason: 'stalled' });
  expect(await next).not.toBe(pid);
  await expect.poll(() => isAlive(pid), { timeout: 30_000 }).toBe(false);
});

test.each(['SIGINT', 'SIGTERM'])('a task whose worker gets %s is run again', async (signal) => {
  const once = join(tempFolder(), 'pid');
  const pid = await openPool().run({ signal, once });
  expect(pid).not.toBe(Number(readFileSync(once, 'utf8')));
});

test('a worker that cannot start fails its task at once', async () => {
  const filename = join(tempFolder(), 'broken.js');
  writeFileSync(filename, 'process.exit(3);');
  const pool = openPool({ filename });
  await expect(pool.run({})).rejects.toMatchObject({ reason: 'crashed' });
});

test('closing rejects running, waiting and later tasks', async () => {
  const pool = openPool({ size: 1 });
  await pool.run({});
  const tasks = [pool.run({ signal: 'SIGSTOP' }), pool.run({})];
  await setImmediate();
  pool.close();
  const outcomes = await Promise.allSettled([...tasks, pool.run({})]);
  expect(outcomes.map(({ reason }) => reason.reason)).toEqual(['closed', 'closed', 'closed']);
});

test("what a worker prints, however much, stays off the server's terminal", async () => {
  const filename = join(tempFolder(), 'noisy.mjs');
  const noise = "for (const to of [process.stdout, process.stderr]) to.write('noise'.repeat(50_000));";
  writeFileSync(filename, `export function run() { ${noise} return 'done'; }`);
  const writes = [process.stdout, process.stderr].map((to) => vi.spyOn(to, 'write').mockReturnValue(true));
  onTestFinished(() => vi.restoreAllMocks());
  expect(await openPool({ filename }).run({})).toBe('done');
  expect(writes.flatMap(({ mock }) => mock.calls).join()).not.toContain('noise');
});
