import { Sorter } from '../sorting/sorter.ts';
import { TrayHand } from '../trays/tray-hand.ts';
import { Hand } from './hand.ts';
import type { Table } from './table.ts';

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
