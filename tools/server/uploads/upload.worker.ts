import { CodedError } from '../../../schema/errors.ts';
import { loadMaker } from '../../../schema/kinds/kinds.ts';
import { cropFromShares } from '../../../schema/make/crop.ts';
import { previewOf } from '../../../schema/make/pictures.ts';
import { platform } from '../../commands/make/platform.ts';
import { pictures } from '../../picture/pictures.ts';
import { fileSource } from '../../system/file-source.ts';
import { readOrder } from './order.ts';
import type { MakeTask, Reply, Results, Task } from './workers.ts';

async function make({ source: file, order, name }: MakeTask): Promise<Results['make']> {
  const source = file && fileSource(file.path, file.label);
  const options = await readOrder(order);
  if (source && 'crop' in options && typeof options.crop === 'object') {
    options.crop = cropFromShares(options.crop, await pictures.open(source));
  }
  const made = await (await loadMaker(order.kind)).make(
    { kind: order.kind, name, source, options },
    platform,
  );
  return { ...made, options };
}

async function perform(task: Task): Promise<Results[Task['work']]> {
  if (task.work === 'make') return make(task);
  const source = fileSource(task.source.path, task.source.label);
  if (task.work === 'preview') return previewOf(source, pictures);
  if (task.work === 'remake')
    return (await loadMaker(task.recipe.kind)).make({ ...task.recipe, source }, platform);
  const { width, height, isDrawing } = await pictures.open(source);
  return { width, height, isDrawing };
}

export async function run(task: Task): Promise<Reply> {
  try {
    return { result: await perform(task) };
  } catch (error) {
    return error instanceof CodedError ? { refusal: error.reason } : { fault: String(error) };
  }
}

// The server has died, and its next start runs the task again. `exit` would wait for sharp to finish drawing.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
