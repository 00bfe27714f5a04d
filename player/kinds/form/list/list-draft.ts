// The list on the Make page. The kinds share it, so that one spreadsheet becomes each of them in turn.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { factsOf } from '../../../../schema/kinds/kinds.ts';
import { UNNAMED } from '../../../../schema/lists/alphabet.ts';
import { type Pair, type Place, writeList } from '../../../../schema/lists/rows.ts';
import { report } from '../../../errors.ts';
import { setting } from '../../../storage/settings.ts';
import { t } from '../../../ui/language/messages.ts';
import type { Submission } from '../fields.ts';
import { edited, type Field, field, languageField } from '../fields.ts';
import { holdFile, keepDraftFile, readDraftFile } from '../source-file.ts';

const DRAFT_KEY = 'word list';

/** Which part of a table is the list. What is left out is for the reader to decide. */
export interface Layout {
  sheet?: Place;
  column?: Place;
  clues?: Place;
}

export const typed: Field<string> = field(setting('make/words', ''), () => '');
export const chosen: Field<File | undefined> = field(signal<File>(), () => undefined);
export const layout: Field<Layout> = field(signal<Layout>({}), () => ({}));
/** The table, once a person has corrected it. It then stands in for what was typed or chosen. */
export const corrected: Field<Pair[] | null> = field(
  setting<Pair[] | null>('make/corrected-words', null, isPairs),
  ({ opened: { puzzle } }) => {
    const pairs = factsOf(puzzle.kind).listOf?.(puzzle);
    return pairs?.length ? pairs : null;
  },
);
export const language: Field<string> = languageField('make/language');

function isPairs(stored: unknown): boolean {
  return Array.isArray(stored) && stored.every((pair) => typeof pair?.word === 'string');
}

export const source: ReadonlySignal<File | undefined> = computed(() => {
  const pairs = corrected.value;
  const text = pairs ? (pairs.some(({ word }) => word.trim()) ? writeList(pairs) : '') : typed.value;
  return (
    (!pairs && chosen.value) ||
    (text.trim() ? new File([text], chosen.value?.name ?? t.make.myWords) : undefined)
  );
});

export const options: ReadonlySignal<Layout & { language?: string }> = computed(() => {
  const { sheet, column, clues } = corrected.value ? ({} as Layout) : layout.value;
  return {
    sheet,
    column,
    clues,
    language: language.value === UNNAMED ? undefined : language.value || undefined,
  };
});

export function setFile(file: File | undefined): void {
  chosen.value = file;
  corrected.value = null;
  layout.value = {};
  if (!edited.value) void keepDraftFile(DRAFT_KEY, file);
}

export async function restoreFile(): Promise<void> {
  const kept = await readDraftFile(DRAFT_KEY);
  if (!edited.value) chosen.value ??= kept;
}

/** The part of a kind's form that has to do with its list. */
export const listDraft = {
  async take(file: File): Promise<void> {
    // A puzzle that is being edited shows its own words, which may have been corrected since.
    if (file === edited.value?.source) return;
    try {
      setFile(await holdFile(file));
    } catch (error) {
      report(error, t.make.badList);
    }
  },
  clear(): void {
    typed.value = '';
    setFile(undefined);
  },
  /** Without a source if there is no list yet. */
  submission: (): Submission => ({ source: source.value, options: { ...options.value } }),
};
