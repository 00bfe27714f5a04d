import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let gc: (() => void) | undefined;

/** For where V8 would let too much pile up, such as pixels, which lie outside its heap, or would keep a file open. */
export function collectGarbage(): void {
  if (!gc) setFlagsFromString('--expose-gc');
  gc ??= runInNewContext('gc') as () => void;
  gc();
}
