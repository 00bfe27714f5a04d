import { useEffect } from 'preact/hooks';
import { attempt } from '../../ui/errors.ts';
import { refresh } from '../../ui/refresh.ts';

const REFRESH_MILLISECONDS = 30_000;

/** As `attempt`. One change reaches far: deleting a puzzle takes its comments, scores and disk space too. */
export async function changeSite(work: Promise<unknown>, failureTitle: string): Promise<boolean> {
  const isDone = await attempt(work, failureTitle);
  if (isDone) refresh();
  return isDone;
}

/** Follows what other people do, for as long as the component is in view. */
export function useRefreshing(): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}
