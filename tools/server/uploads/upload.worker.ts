import { InputError, UsageError } from '../../../schema/errors.ts';
import type { Made } from '../../makers/maker.ts';
import { loadMaker } from '../../makers/registry.ts';
import { openPicture } from '../../picture/picture.ts';
import { fromPixels } from '../../picture/pixels.ts';
import { optionsOf } from './order.ts';
import type { MakeTask, PreviewTask, Reply, Task } from './workers.ts';

/** Sharp enough to crop by on any screen. */
const PREVIEW_PIXELS = 1200;

async function make({ source, order, name }: MakeTask): Promise<Made> {
  const maker = await loadMaker(order.kind);
  const picture = source && order.side !== undefined ? await openPicture(source) : undefined;
  return maker.make(source, { ...optionsOf(order, picture), name });
}

async function preview({ source }: PreviewTask): Promise<Buffer> {
  const picture = await openPicture(source);
  const fit = { fit: 'inside', withoutEnlargement: !picture.isDrawing } as const;
  const pixels = await picture.render((image) => image.resize(PREVIEW_PIXELS, PREVIEW_PIXELS, fit));
  return fromPixels(pixels).jpeg().toBuffer();
}

async function perform(task: Task): Promise<Reply> {
  try {
    return { result: await (task.work === 'make' ? make(task) : preview(task)) };
  } catch (error) {
    const isRefusal = error instanceof InputError || error instanceof UsageError;
    return isRefusal ? { refusal: error.message } : { fault: String(error) };
  }
}

process.on('message', async (task: Task) => process.send?.(await perform(task)));
// The server is gone, and its successor starts the task again.
process.on('disconnect', () => process.exit());
