import type { Maker } from '../maker.ts';

export const maker = undefined as unknown as Maker;
