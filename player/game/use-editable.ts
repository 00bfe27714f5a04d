import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { useLoaded } from '../ui/use-loaded.ts';

/** Whether to offer Edit. Nobody asked, so a failure to find out is not reported. */
export function useEditable({ address, fromDisk, isOnlyInBrowser }: OpenedPuzzle): boolean {
  const ask = async (): Promise<unknown> =>
    // With no server, asking would start the maker.
    backend.hasServer ? !fromDisk && backend.editing?.settings(address).catch(() => false) : isOnlyInBrowser;
  return Boolean(useLoaded(ask, [address]).value);
}
