import { isRunning } from '../../system/processes.ts';

/** Far longer than any upload is held. After that, the process number must have passed to another program. */
const STALE_AFTER_MS = 10 * 60_000;

/** Whether another server on this library, which took hold of an upload at `since`, may still be at it. */
export function isHeldElsewhere(pid: number, since: number): boolean {
  return pid > 0 && pid !== process.pid && Date.now() - since < STALE_AFTER_MS && isRunning(pid);
}
