import type { Signal } from '@preact/signals';
import { setting } from '../../storage/settings.ts';

export const TABLE_COLOURS = {
  Slate: '#6d6b8d',
  Night: '#2a2740',
  Felt: '#2f6650',
  Wine: '#6b3544',
  Oak: '#b98f5f',
  Linen: '#e6dfd1',
};

export type TableColour = keyof typeof TABLE_COLOURS;

export const tableColour: Signal<TableColour> = setting<TableColour>('jigsaw/table', 'Slate', (stored) =>
  Object.hasOwn(TABLE_COLOURS, String(stored)),
);
export const showsGuide: Signal<boolean> = setting('jigsaw/guide', false);
export const playsSound: Signal<boolean> = setting('jigsaw/sound', true);
