// What `export --maker` adds to the backend. The code behind it is loaded on first use, so that playing loads none.
import type { Catalogue } from '../../../schema/pack/catalogue.ts';
import type { Backend, Editing, Making, OpenedPuzzle } from '../backend.ts';

export function loadMade(): Promise<typeof import('./making/made-puzzles.ts')> {
  return import('./making/made-puzzles.ts');
}

export function makerParts({
  maker,
  assets,
}: Pick<Catalogue, 'maker' | 'assets'>): Pick<Backend, 'making' | 'editing' | 'downloads'> | undefined {
  if (!maker) return undefined;
  const files = { maker, assets };
  const load = async (): Promise<Making> => (await import('./making/making.ts')).createMaking(files);
  const loadEditing = async (): Promise<Editing> =>
    (await import('./making/editing.ts')).createEditing(files);
  const pack = async (opened: OpenedPuzzle, format: 'gift' | 'zip'): Promise<File> =>
    (await import('./making/downloads.ts')).packFile(files, opened, format);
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
    downloads: (opened) => [
      { format: 'gift', build: () => pack(opened, 'gift') },
      { format: 'zip', build: () => pack(opened, 'zip') },
    ],
  };
}
