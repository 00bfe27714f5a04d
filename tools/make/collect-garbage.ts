import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');

/** Pixels lie outside V8's heap, so left to itself it lets some 60 MB of spent ones pile up in a long batch. */
export const collectGarbage: () => void = runInNewContext('gc');
