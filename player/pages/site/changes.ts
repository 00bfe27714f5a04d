import { type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { attempt } from '../../ui/errors.ts';

const REFRESH_MILLISECONDS = 30_000;

/** Rises whenever the site may have changed. Whatever shows a part of the site reads it again then. */
export const siteRevision: Signal<number> = signal(0);

/** As `attempt`. One change reaches far: deleting a puzzle takes its comments, scores and disk space too. */
export async function changeSite(work: Promise<unknown>, failureTitle: string): Promise<boolean> {
  const isDone = await attempt(work, failureTitle);
  if (isDone) siteRevision.value++;
  return isDone;
}

/** Follows what other people do, for as long as the component is in view. */
export function useRefreshing(): void {
  useEffect(() => {
    function refresh(): void {
      if (!document.hidden) siteRevision.value++;
    }
    const timer = setInterval(refresh, REFRESH_MILLISECONDS);
    addEventListener('focus', refresh);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
}
