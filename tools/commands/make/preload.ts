import type { Platform } from '../../../schema/make/maker.ts';
import { platform } from './platform.ts';

/**
 * Start-up is a third of a one-photo `make`. An opened picture goes straight on to be decoded on another thread,
 * so the code that runs after that is loaded and compiled meanwhile, not before. `alsoStart` is more such work.
 */
export function preloadingPlatform(alsoStart: () => unknown): Platform {
  async function preload(): Promise<void> {
    alsoStart();
    await import('../../library/install.ts');
    (await import('../../../schema/images/encode-gif/gif.ts')).warmUpGif();
  }
  return {
    ...platform,
    pictures: {
      ...platform.pictures,
      open: (source) => platform.pictures.open(source).finally(() => setImmediate(preload)),
    },
  };
}
