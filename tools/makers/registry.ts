import type { Kind } from '../../schema/puzzle.ts';
import type { Maker } from './maker.ts';

const makers: Record<Kind, () => Promise<{ maker: Maker }>> = {
  slider: () => import('./slider/maker.ts'),
  jigsaw: () => import('./jigsaw/maker.ts'),
  words: () => import('./words/maker.ts'),
};

export async function loadMaker(kind: Kind): Promise<Maker> {
  return (await makers[kind]()).maker;
}
