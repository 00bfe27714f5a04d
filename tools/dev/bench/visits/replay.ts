import { Agent, request } from 'node:http';
import type { Asked } from './server.ts';

/** What a browser opens to one server. */
const CONNECTIONS = 6;

let visitors = 0;

/** One new visitor makes these requests, over connections of their own. Resolves to the answers' bodies. */
export async function replay(url: string, requests: readonly Asked[]): Promise<Buffer[]> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  // As a proxy would name them, so that a crowd does not meet the rate of one address.
  const address = `10.0.${Math.floor(++visitors / 256) % 256}.${visitors % 256}`;
  const bodies = requests.map(
    ({ method, path, headers }) =>
      new Promise<Buffer>((resolve, reject) => {
        const options = { agent, method, path, headers: { ...headers, 'x-forwarded-for': address } };
        request(url, options, (response) => {
          const chunks: Buffer[] = [];
          response.on('data', (chunk) => chunks.push(chunk));
          response.on('error', reject).on('end', () => {
            if (response.statusCode === 200 || response.statusCode === 304) resolve(Buffer.concat(chunks));
            else reject(new Error(`${path} was answered with ${response.statusCode}.`));
          });
        })
          .on('error', reject)
          .end();
      }),
  );
  try {
    return await Promise.all(bodies);
  } finally {
    agent.destroy();
  }
}
