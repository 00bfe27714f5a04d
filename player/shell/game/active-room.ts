import { type Signal, signal } from '@preact/signals';

/** The room that this tab last played in, and under what name, until it quits or turns to a game of its own. */
export const activeRoom: Signal<{ id: string; name: string } | undefined> = signal();
