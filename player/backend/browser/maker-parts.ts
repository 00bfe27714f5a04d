// What `export --maker` adds to the backend. The code behind it is loaded on first use, so that playing loads none.
import type { Catalogue } from '../../../schema/pack/catalogue.ts';
import type { Backend, Editing, Making } from '../backend.ts';

const FORMATS = ['gift', 'zip', 'scorm'] as const;

export function loadMade(): Promise<typeof import('./making/made-puzzles.ts')> {
  return import('./making/made-puzzles.ts');
}

export function makerParts(
  { maker, assets }: Pick<Catalogue, 'maker' | 'assets'>,
  open: Backend['openPuzzle'],
): Pick<Backend, 'making' | 'editing' | 'downloads' | 'huntDownloads'> | undefined {
  if (!maker) return undefined;
  const files = { maker, assets };
  const load = async (): Promise<Making> => (await import('./making/making.ts')).createMaking(files);
  const loadEditing = async (): Promise<Editing> =>
    (await import('./making/editing.ts')).createEditing(files);
  const loadPacking = (): Promise<typeof import('./making/downloads.ts')> => import('./making/downloads.ts');
  return {
    making: {
      terms: async () => (await load()).terms(),
      preview: async (picture) => (await load()).preview(picture),
      submit: async (...args) => (await load()).submit(...args),
      follow: async (...args) => (await load()).follow(...args),
    },
    editing: {
      settings: async (address) => (await loadEditing()).settings(address),
      save: async (...args) => (await loadEditing()).save(...args),
      remove: async (address) => (await loadEditing()).remove(address),
    },
    downloads: (opened) =>
      FORMATS.map((format) => ({
        format,
        build: async () => (await loadPacking()).packPuzzle(files, opened, format),
      })),
    huntDownloads: (course) =>
      FORMATS.map((format) => ({
        format,
        build: async () => (await loadPacking()).packHunt(files, course, open, format),
      })),
  };
}
