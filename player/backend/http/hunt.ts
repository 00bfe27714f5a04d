import type { Course } from '../../../schema/api/hunt.ts';
import type { Hunt, OpenedPuzzle } from '../backend.ts';
import { request, toOpened } from './request.ts';

/** The server keeps the progress, and replays each game before it opens the next step. */
export function serverHunt(anyStep: string, isOwner: boolean): Hunt {
  const urlOf = (address: string): string => `api/hunts/${encodeURIComponent(address)}`;
  const url = urlOf(anyStep);
  const open = async (query: Record<string, string>): Promise<OpenedPuzzle> =>
    toOpened(await request('api/open', { query }));
  const sender = {
    course: (): Promise<Course> => request(`${url}/course`),
    open: (name: string): Promise<OpenedPuzzle> => open({ name, preview: 'true' }),
  };
  return {
    progress: () => request(url),
    open: (name) => open({ name }),
    solve: (address, game) => request(`${urlOf(address)}/solution`, { json: { game } }),
    answer: (answer) => request(`${url}/answer`, { json: { answer } }),
    restart: () => request(url, { method: 'DELETE' }),
    sender: isOwner ? sender : undefined,
  };
}
