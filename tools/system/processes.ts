import { hostname } from 'node:os';

const HOST = encodeURIComponent(hostname());

/** Names this process in a file's name, so that what it leaves behind when killed can be told from work in progress. */
export const PROCESS_MARK = `${process.pid}@${HOST}`;

/** Whether the process of a mark is known to be gone, which one on another computer never is. */
export function hasEnded(mark: string): boolean {
  const [pid, host] = mark.split('@');
  return host === HOST && !isRunning(Number(pid));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
