import type { Kind } from '../../schema/puz/puzzle.ts';
import { jigsawForm } from '../kinds/jigsaw/make/form.tsx';
import { sliderForm } from '../kinds/slider/make/form.tsx';
import { wordsForm } from '../kinds/words/make/form.tsx';
import type { KindForm } from './kind-form.ts';

export const forms: Record<Kind, KindForm> = { slider: sliderForm, jigsaw: jigsawForm, words: wordsForm };
