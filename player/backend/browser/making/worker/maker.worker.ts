// The build bundles this by itself, for `export --maker`. Each worker does one task, and the page then ends it.
import { CodedError } from '../../../../../schema/errors.ts';
import { previewOf } from '../../../../../schema/make/pictures.ts';
import { packZip } from '../../../../../schema/pack/zip.ts';
import type { Question, Reply, Tasks, Urls } from '../tasks.ts';
import { editPuzzle, settingsOfKept } from './edit.ts';
import { makeGift } from './gift.ts';
import { makePuzzle } from './make.ts';
import { fileSource, workerPlatform } from './platform.ts';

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
    gift: (packing) => makeGift(packing, urls.giftKit, platform.readAsset),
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
