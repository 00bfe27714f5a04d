import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { InputError } from '../../schema/errors.ts';

const DEFAULT_PORT = 5001;
const PORTS_TO_TRY = 20;

/** Listens until a signal ends the process, and returns the port. With no `port`, it takes a free one. */
export async function listen(app: FastifyInstance, host: string, port: number | undefined): Promise<number> {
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
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void app.close().finally(() => process.exit()));
  return (app.server.address() as AddressInfo).port;
}

function explain(code: string | undefined, host: string, port: number): InputError | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return new InputError(`Port ${port} is in use. Choose another with --port, or leave --port out.`);
    case 'EACCES':
      return new InputError(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new InputError(
        `${JSON.stringify(host)} is not an address of this machine. Check --host, or leave it out.`,
      );
    default:
      return undefined;
  }
}
