import type { OpenedPuzzle } from '../../backend/backend.ts';

/** A puzzle has one save, which belongs to the tab that played it last. Tabs tell each other its identity. */
const otherTabs = new BroadcastChannel('puzzle-tools/v1/playing');
const playedElsewhere = new Set<string>();

otherTabs.onmessage = ({ data }: MessageEvent<string>) => playedElsewhere.add(data);

export function claimSave({ id }: OpenedPuzzle): void {
  playedElsewhere.delete(id);
  otherTabs.postMessage(id);
}

export function ownsSave({ id }: OpenedPuzzle): boolean {
  return !playedElsewhere.has(id);
}
