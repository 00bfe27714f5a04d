import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../package-path.ts';

const MOUNTS = [
  { prefix: '/', root: packagePath('dist/player') },
  // An asset's name holds a hash of its content.
  { prefix: '/assets/', root: packagePath('dist/player/assets'), immutable: true, maxAge: '1y' },
  { prefix: '/data/', root: packagePath('dist/data') },
];

/** The built player, and the data files that its rules read. */
export async function playerRoutes(app: FastifyInstance): Promise<void> {
  for (const mount of MOUNTS)
    await app.register(fastifyStatic, { ...mount, dotfiles: 'ignore', decorateReply: false });
}
