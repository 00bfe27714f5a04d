import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { CodedError } from '../../../../../schema/errors.ts';
import type { ReadAsset } from '../../../../../schema/game/rules.ts';
import { previewOf } from '../../../../../schema/make/pictures.ts';
import { type GiftPlatform, packGift } from '../../../../../schema/pack/gift.ts';
import { readFromKit } from '../../../../../schema/pack/maker-site.ts';
import { packScorm } from '../../../../../schema/pack/scorm.ts';
import { packZip } from '../../../../../schema/pack/zip.ts';
import { shrink } from '../../../canvas/shrink.ts';
import type { Question, Reply, Tasks, Urls } from '../tasks.ts';
import { editPuzzle, makePuzzle, settingsOfKept } from './make.ts';
import { fetchBytes, fileSource, workerPlatform } from './platform.ts';

// The build bundles this by itself, for `export --maker`. Each worker does one task, and the page then ends it.

function reply(message: Reply): void {
  postMessage(message);
}

function tasksFor(urls: Urls): Tasks {
  const platform = workerPlatform(urls);
  return {
    preview: async (picture) => previewOf(await fileSource(picture), platform.pictures),
    make: (order) => makePuzzle(order, platform, (step) => reply({ step })),
    settings: settingsOfKept,
    edit: (edit) => editPuzzle(edit, platform),
    gift: async ({ puzzles, home }) =>
      packGift(puzzles, await giftPlatform(urls.giftKit, platform.readAsset), { home }),
    scorm: async ({ puzzles }) => packScorm(puzzles, await giftPlatform(urls.giftKit, platform.readAsset)),
    zip: async ({ puzzles }) => packZip(puzzles),
  };
}

addEventListener('message', async ({ data: { task, input, urls } }: MessageEvent<Question>) => {
  try {
    reply({ result: await tasksFor(urls)[task](input as never) });
  } catch (error) {
    reply(error instanceof CodedError ? { refusal: error.reason } : { fault: String(error) });
  }
});

// libheif decodes in a timer, so its failures, such as running out of memory, reach no caller.
addEventListener('unhandledrejection', ({ reason }) => reply({ fault: String(reason) }));

async function giftPlatform(kitUrl: string, readAsset: ReadAsset): Promise<GiftPlatform> {
  return {
    readBuilt: readFromKit(await fetchBytes(kitUrl), readAsset),
    gzip: async (text) => gzipSync(strToU8(text), { level: 9 }),
    base64: (bytes) => btoa(strFromU8(bytes, true)),
    // Browsers show some GIFs that they will not hand to a canvas; those stay as they are.
    shrink: (image) => shrink(image).catch(() => image),
  };
}
