import { InputError, UsageError } from '../../../schema/errors.ts';
import { loadMaker } from '../../../schema/kinds/kinds.ts';
import { cropFromShares } from '../../../schema/make/crop.ts';
import type { Made } from '../../../schema/make/maker.ts';
import { previewOf } from '../../../schema/make/preview.ts';
import { platform } from '../../make/platform.ts';
import { pictures } from '../../picture/pictures.ts';
import { fileSource } from '../../system/file-source.ts';
import { readOrder } from './order.ts';
import type { MakeTask, PreviewTask, Reply, Task } from './workers.ts';

async function make({ source: file, order, name }: MakeTask): Promise<Made> {
  const source = file && fileSource(file.path, file.label);
  const options = await readOrder(order);
  if (source && 'crop' in options && typeof options.crop === 'object') {
    options.crop = cropFromShares(options.crop, await pictures.open(source));
  }
  return (await loadMaker(order.kind)).make({ kind: order.kind, name, source, options }, platform);
}

function preview({ source }: PreviewTask): Promise<Uint8Array> {
  return previewOf(fileSource(source.path, source.label), pictures);
}

export async function run(task: Task): Promise<Reply> {
  try {
    return { result: await (task.work === 'make' ? make(task) : preview(task)) };
  } catch (error) {
    const isRefusal = error instanceof InputError || error instanceof UsageError;
    return isRefusal ? { refusal: error.message } : { fault: String(error) };
  }
}

// The server has died, and its next start runs the task again. `exit` would wait for sharp to finish drawing.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
