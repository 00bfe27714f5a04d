import { join } from 'node:path';
import { expect } from 'vitest';
import { openPuzzleFile } from '../../../library/open.ts';
import { gradient } from '../../../picture/testing/pictures.ts';
import { entriesOf, inboxOf, outcomeOf, puzzleAt, upload } from './uploads.ts';

/** Uploading, as one of the things that visitors are doing when the server is killed. */
export async function uploading(library) {
  const picture = await gradient().jpeg().toBuffer();
  const isUpload = (name) => name.startsWith('puzzle-');
  let latest = '';
  return {
    async act({ guest }, index) {
      // Some wait for the one before, which keeps the line short and has the kill find every stage.
      if (latest && index % 2 === 0) await outcomeOf(guest, latest);
      const title = `Upload ${index}`;
      const ticket = await upload(guest, { grid: 2, title }, picture);
      latest = ticket;
      return { title, ticket };
    },
    async verify({ guest }, acknowledged) {
      for (const { title, ticket } of acknowledged) {
        const { address } = await outcomeOf(guest, ticket);
        expect(await puzzleAt(guest, address)).toMatchObject({ title });
      }
      await expect.poll(() => inboxOf(library), { timeout: 60_000 }).toEqual([]);
      const files = entriesOf(library, 'puzzles').filter(isUpload);
      const opened = await Promise.all(files.map((file) => openPuzzleFile(join(library, 'puzzles', file))));
      const names = opened.map(({ puzzle }) => puzzle.name);
      expect(entriesOf(library, 'Images').filter(isUpload)).toEqual(names);
      expect(new Set(opened.map(({ puzzle }) => puzzle.title)).size).toBe(opened.length);
    },
  };
}
