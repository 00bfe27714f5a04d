import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';

/** A plain web host for a folder, as eager as a real one to have its files cached. */
export async function hostFolder(root: string): Promise<{ url: string; stop(): Promise<void> }> {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root, redirect: true, maxAge: '10m' });
  return { url: `${await app.listen({ host: '127.0.0.1', port: 0 })}/`, stop: () => app.close() };
}
