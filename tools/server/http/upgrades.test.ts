import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { startSite } from '../testing/servers.ts';

const AS_JAVA_ASKS = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAEAAEAA' };

test('a request that offers HTTP/2 is answered in HTTP/1.1, and its body is read', async () => {
  const { guest } = await startSite(tempFolder());
  expect(await guest.get('api/site', AS_JAVA_ASKS)).toMatchObject({
    status: 200,
    body: { uploadsOpen: true, commentsOpen: true },
  });
  const feedback = { author: 'Duke', text: 'Hello' };
  expect(await guest.post('api/feedback', feedback, AS_JAVA_ASKS)).toMatchObject({
    status: 201,
    body: feedback,
  });
});
