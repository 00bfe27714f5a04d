import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');

/** For where V8 would let too much pile up, such as pixels, which lie outside its heap, or would keep a file open. */
export const collectGarbage: () => void = runInNewContext('gc');
