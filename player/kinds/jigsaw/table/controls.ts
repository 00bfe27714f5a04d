import { Hand } from './hand.ts';
import { Sorter } from './sorter.ts';
import type { Table } from './table.ts';
import { TrayHand } from './tray-hand.ts';

/** A table, with all the ways in which input changes it. */
export interface Controls {
  table: Table;
  hand: Hand;
  trayHand: TrayHand;
  sorter: Sorter;
}

export function controlsFor(table: Table): Controls {
  const hand = new Hand(table);
  return { table, hand, trayHand: new TrayHand(table, hand), sorter: new Sorter(table, hand) };
}
