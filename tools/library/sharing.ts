import { posix } from 'node:path';
import type { Located } from './locate.ts';
import type { LibrarySurvey } from './survey.ts';

/**
 * The images that may go when a puzzle does: those under `Images/`, in folders from which no other puzzle uses
 * one of them. A puzzle that shares some images may rely on others that it does not name, such as the covered corner.
 */
export async function findUnshared(survey: LibrarySurvey, { path, imagePaths }: Located): Promise<string[]> {
  const paths = imagePaths.filter((image) => /^images\//i.test(image));
  const shared = new Set([...(await survey.findImageUsers(paths, path)).keys()].map(posix.dirname));
  return paths.filter((image) => !shared.has(posix.dirname(image)));
}
