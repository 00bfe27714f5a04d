import { expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { ACTIVITIES } from './testing/activities.ts';
import { postgresUrlOf } from './testing/databases.ts';
import { logOf } from './testing/log.ts';
import { spawnSite } from './testing/servers.ts';

const KILLS = 2;
const VISITORS_PER_ACTIVITY = 3;
const ACKNOWLEDGED_BEFORE_KILL = 4;

const serve = async (library) => spawnSite(library, await postgresUrlOf(library));

test('after SIGKILL, all that was acknowledged is there and nothing is half-made', async () => {
  const library = tempFolder();
  const activities = [];
  for (const prepare of Object.values(ACTIVITIES))
    activities.push({ ...(await prepare(library)), started: 0, acknowledged: [] });

  let site = await serve(library);
  for (let kill = 0; kill < KILLS; kill++) {
    let isKilled = false;
    const failures = [];
    const goals = activities.map(({ acknowledged }) => acknowledged.length + ACKNOWLEDGED_BEFORE_KILL);
    const keepBusy = async (activity) => {
      try {
        while (!isKilled) activity.acknowledged.push(await activity.act(site, activity.started++));
      } catch (error) {
        if (!isKilled) failures.push(error);
      }
    };
    const busy = activities.flatMap((activity) =>
      Array.from({ length: VISITORS_PER_ACTIVITY }, () => keepBusy(activity)),
    );
    await vi.waitUntil(
      () =>
        failures.length > 0 ||
        activities.every(({ acknowledged }, index) => acknowledged.length >= goals[index]),
      { timeout: 60_000 },
    );
    isKilled = true;
    await Promise.all([site.stop('SIGKILL'), ...busy]);
    expect(failures).toEqual([]);

    site = await serve(library);
    for (const { verify, acknowledged } of activities) await verify(site, acknowledged);
  }
  expect(logOf(library)).toEqual([]);
});
