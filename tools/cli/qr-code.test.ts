import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { qrBanner } from './run/serve.ts';

test('the banner draws the code of an address that others can reach, and of no other', () => {
  const url = 'http://192.168.1.20:5001/';
  const [caption, ...rows] = qrBanner(url, false).split('\n');
  const dark = rows.flatMap((row) =>
    ['█▀', '█▄'].map((light) => [...row.slice(2)].map((block) => !light.includes(block))),
  );
  const { data } = encode(url, { border: 2 });
  expect([caption, dark.slice(0, data.length)]).toEqual([`Scan this to open ${url}`, data]);
  for (const host of ['127.0.0.1', 'localhost', '[::1]'])
    expect(qrBanner(`http://${host}:5001/`, false)).toBeUndefined();
});
