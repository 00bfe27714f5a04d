import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError } from '../../ui/errors.ts';
import { send } from './request.ts';

/** The whole file, under the name that the server gives it. */
export async function fetchFile(path: string): Promise<File> {
  const response = await send(path);
  const name = response.headers.get('content-disposition')?.match(/filename\*=UTF-8''(.+)$/)?.[1];
  const content = await response.blob().catch(() => undefined);
  // An answer with no name is not ours: a network's sign-in page, say.
  if (!name || !content) {
    throw new PlayerError(coded('downloadCutOff'), path);
  }
  return new File([content], decodeURIComponent(name), { type: content.type });
}
