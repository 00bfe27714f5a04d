import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';
import { LIMITS } from '../limits.ts';
import { connect, endingOf, seated, siteWithRoom } from '../rooms/testing/rooms.ts';
import { createSiteApp } from '../site/site.ts';
import { startSite } from '../testing/servers.ts';
import { trustProxies, visitorAddress } from './visitors.ts';

const trustProxy = trustProxies(['10.0.0.5', '10.1.0.0/16', 'fd00::/8']);

test.each([
  ['127.0.0.1', '', '127.0.0.1'],
  ['::1', '192.0.2.1', '192.0.2.1'],
  ['::ffff:10.0.0.5', '192.0.2.1', '192.0.2.1'],
  ['fd00::2', '192.0.2.9, 192.0.2.1,10.1.2.3', '192.0.2.1'],
  ['10.0.0.6', '192.0.2.1', '10.0.0.6'],
])('from %s, forwarded for "%s", the visitor is %s', (peer, forwarded, visitor) =>
  expect(visitorAddress(peer, forwarded, trustProxy)).toBe(visitor),
);

test('only a trusted proxy gives each visitor a rate of their own, and marks cookies secure', async () => {
  const limits = { ...LIMITS, requestsPerMinute: 1 };
  const app = await createSiteApp(tempFolder(), 'secret', { limits, trustProxy });
  onTestFinished(() => app.close());
  async function ask(remoteAddress, visitor, url = '/api/launch') {
    const headers = { 'x-forwarded-for': visitor, 'x-forwarded-proto': 'https' };
    const { statusCode, cookies } = await app.inject({ url, remoteAddress, headers });
    return [statusCode, cookies[0]?.secure];
  }
  expect(await ask('10.0.0.5', '192.0.2.1')).toEqual([200, true]);
  expect(await ask('10.0.0.5', '192.0.2.2')).toEqual([200, true]);
  expect(await ask('10.0.0.6', '192.0.2.3')).toEqual([200, undefined]);
  expect(await ask('10.0.0.6', '192.0.2.4')).toEqual([429, undefined]);
  for (const probe of ['/api/health', '/api/ready'])
    expect(await ask('10.0.0.6', '', probe)).toEqual([200, undefined]);
});

test("rooms count a visitor's connections past a trusted proxy too", async () => {
  const { library, room, stop } = await siteWithRoom();
  await stop();
  const { url } = await startSite(library, { joinsPerMinute: 1 }, { trustProxy });
  const from = (visitor) => connect(url, { room, headers: { 'x-forwarded-for': `${visitor}, 10.0.0.5` } });
  await seated(from('192.0.2.1'));
  await seated(from('192.0.2.2'));
  expect((await endingOf(from('192.0.2.1'))).message).toMatch(/more than 1 times/);
});

test('serve refuses a proxy that is not an address', async () => {
  for (const wrong of ['proxy.example', '10.0.0.0/33']) {
    const { code, stderr } = await runCli(['serve', '--trust-proxy', `10.0.0.5,${wrong}`], {
      cwd: tempFolder(),
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining(`"${wrong}" is not a proxy's address`)]);
  }
});
