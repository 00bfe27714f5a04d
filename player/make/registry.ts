import type { Kind } from '../../schema/puzzle.ts';
import { jigsawForm } from './jigsaw/form.tsx';
import type { KindForm } from './kind-form.ts';
import { sliderForm } from './slider/form.tsx';
import { wordsForm } from './words/form.tsx';

export const forms: Record<Kind, KindForm> = { slider: sliderForm, jigsaw: jigsawForm, words: wordsForm };
