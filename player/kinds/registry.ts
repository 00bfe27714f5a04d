import type { Kind } from '../../schema/puz/puzzle.ts';
import { jigsaw } from './jigsaw/kind.ts';
import type { PlayerKind } from './kind.ts';
import { slider } from './slider/kind.ts';
import { words } from './words/kind.ts';

export const kinds: Record<Kind, PlayerKind> = { slider, jigsaw, words };
