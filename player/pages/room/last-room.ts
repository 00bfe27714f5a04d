import type { Signal } from '@preact/signals';
import { setting } from '../../storage/settings.ts';

/** The id of the room that this browser last joined, until the player quits it or it is gone. Empty for none. */
export const lastRoom: Signal<string> = setting(`room${location.pathname}`, '');
