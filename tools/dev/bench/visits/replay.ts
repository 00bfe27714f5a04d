import { Agent, request } from 'node:http';
import type { Asked } from './server.ts';

/** What a browser opens to one server. */
const CONNECTIONS = 6;

let visitors = 0;

/** One new visitor makes these requests, over connections of their own. Resolves to the bytes of the answers' bodies. */
export async function replay(url: string, requests: readonly Asked[]): Promise<number> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  // As a proxy would name them, so that a crowd does not meet the rate of one address.
  const address = `10.0.${Math.floor(++visitors / 256) % 256}.${visitors % 256}`;
  const sizes = requests.map(
    ({ method, path, headers }) =>
      new Promise<number>((resolve, reject) => {
        const options = { agent, method, path, headers: { ...headers, 'x-forwarded-for': address } };
        request(url, options, (response) => {
          let bytes = 0;
          response.on('data', (chunk) => {
            bytes += chunk.length;
          });
          response.on('error', reject).on('end', () => {
            if (response.statusCode === 200 || response.statusCode === 304) resolve(bytes);
            else reject(new Error(`${path} was answered with ${response.statusCode}.`));
          });
        })
          .on('error', reject)
          .end();
      }),
  );
  try {
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  } finally {
    agent.destroy();
  }
}
