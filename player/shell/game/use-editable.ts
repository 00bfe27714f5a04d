import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

/** Whether to offer Edit. Nobody asked, so a failure to find out is not reported. */
export function useEditable({ address, fromDisk }: OpenedPuzzle): boolean {
  const ask = async (): Promise<unknown> =>
    !fromDisk && backend.editing?.settings(address).catch(() => false);
  return Boolean(useLoaded(ask, [address]).value);
}
