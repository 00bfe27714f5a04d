import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { startSite } from '../testing/servers.ts';

test('every route of the API has a schema for what it is given', async () => {
  const routes = [];
  const watch = ({ fastify }) => fastify.addHook('onRoute', (route) => routes.push(route));
  subscribe('fastify.initialization', watch);
  onTestFinished(() => unsubscribe('fastify.initialization', watch));
  await startSite(tempFolder());

  const api = routes.filter(({ url }) => url.startsWith('/api/'));
  // An upload's body is a picture, and its options are in the query.
  const unchecked = api.filter(
    ({ url, method, schema = {} }) =>
      (/[:*]/.test(url) && !schema.params) ||
      (['POST', 'PUT'].includes(method) && !schema.body && !schema.querystring),
  );
  expect(api.length).toBeGreaterThan(30);
  expect(unchecked.map(({ method, url }) => `${method} ${url}`)).toEqual([]);
});
