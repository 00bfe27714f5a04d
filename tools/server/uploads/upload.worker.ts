import { CodedError } from '../../../schema/errors.ts';
import { previewOf } from '../../../schema/make/pictures.ts';
import { runRecipe } from '../../../schema/make/recipe.ts';
import { pictures } from '../../picture/pictures.ts';
import { platform } from '../../picture/platform.ts';
import { fileSource } from '../../system/file-source.ts';
import type { Reply, Results, Task } from './workers.ts';

function perform(task: Task): Promise<Results[Task['work']]> {
  if (task.work === 'preview') return previewOf(fileSource(task.source.path, task.source.label), pictures);
  const source = task.source && fileSource(task.source.path, task.source.label);
  return runRecipe({ ...task.order, source }, platform);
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
