import type { Server, ServerResponse } from 'node:http';
import { type AddressInfo, Server as NetServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { InputError } from '../../schema/errors.ts';

const DEFAULT_PORT = 5001;
const PORTS_TO_TRY = 20;
/** Closing takes moments, unless the database has stopped answering. */
const CLOSE_MS = 15_000;

interface ListenOptions {
  host: string;
  /** Without one, it takes a free one. */
  port?: number;
  /** How long the requests that are under way at a signal get to finish. */
  drainSeconds?: number;
}

/** Listens until a signal ends the process, and returns the port. */
export async function listen(
  app: FastifyInstance,
  { host, port, drainSeconds }: ListenOptions,
): Promise<number> {
  const drain = drainSeconds ? drainerOf(app.server, drainSeconds) : undefined;
  const ports =
    port === undefined ? [...Array.from({ length: PORTS_TO_TRY }, (_, i) => DEFAULT_PORT + i), 0] : [port];
  for (const candidate of ports) {
    try {
      await app.listen({ host, port: candidate });
      break;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (port === undefined && candidate !== 0 && (code === 'EADDRINUSE' || code === 'EACCES')) continue;
      await app.close();
      throw explain(code, host, candidate) ?? error;
    }
  }
  async function stop(): Promise<void> {
    await drain?.();
    await Promise.race([app.close(), sleep(CLOSE_MS)]);
  }
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void stop().finally(() => process.exit()));
  return (app.server.address() as AddressInfo).port;
}

/** Gives a function that refuses new connections, which a proxy takes elsewhere, and waits for the open requests. */
function drainerOf(server: Server, seconds: number): () => Promise<void> {
  const open = new Set<ServerResponse>();
  server.prependListener('request', (_request, response) => {
    open.add(response.on('close', () => open.delete(response)));
    if (!server.listening) response.setHeader('connection', 'close');
  });
  return async () => {
    const deadline = performance.now() + seconds * 1000;
    // An HTTP server's own `close` would also cut a connection whose request is just arriving.
    NetServer.prototype.close.call(server);
    do await sleep(50);
    while (open.size > 0 && performance.now() < deadline);
  };
}

function explain(code: string | undefined, host: string, port: number): InputError | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return new InputError(
        'portInUse',
        `Port ${port} is in use. Choose another with --port, or leave --port out.`,
      );
    case 'EACCES':
      return new InputError(
        'portForbidden',
        `You may not listen on port ${port}. Choose one above 1023 with --port.`,
      );
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new InputError(
        'badHost',
        `${JSON.stringify(host)} is not an address of this machine. Check --host, or leave it out.`,
      );
    default:
      return undefined;
  }
}
