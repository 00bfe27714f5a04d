/** @needs maker */

import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { properties as OPTIONS } from '../../../../schema/kinds/words/options.schema.json';
import { capitals, tilesOf } from '../../../../schema/lists/alphabet.ts';
import type { WordsPuzzle } from '../../../../schema/puz/puzzle.ts';
import { type Edited, edited, type Field, field, languageField } from '../../../pages/make/fields.ts';
import type { KindForm } from '../../../pages/make/kind-form.ts';
import { RangeField } from '../../../pages/make/RangeField.tsx';
import { holdFile, keepDraftFile, readDraftFile } from '../../../pages/make/source-file.ts';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/Checkbox.tsx';
import { report } from '../../../ui/errors.ts';
import { FileButton } from '../../../ui/FileButton.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { rich, t } from '../../../ui/language/messages.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { randomSeed } from '../../random-seed.ts';
import { BoardPreview } from './BoardPreview.tsx';
import { LanguageField } from './LanguageField.tsx';
import { readList } from './read-list.ts';
import { WordsTaken } from './WordsTaken.tsx';

const COLUMNS_OFFERED = 12;

const DRAFT_KEY = 'word list';

const typed = field(setting('make/words', ''), (edited) =>
  edited.source ? '' : (wordsOf(edited).words?.join('\n') ?? ''),
);
/** Sent as it was saved, since the maker knows how spreadsheets and editors save lists. */
const chosen = field(signal<File>(), () => undefined);
const columns = field(
  setting('make/columns', OPTIONS.board.default.columns),
  (edited) => wordsOf(edited).columns,
);
const rows = field(setting('make/rows', OPTIONS.board.default.rows), (edited) => wordsOf(edited).rows);
const hasFixedLetters = field(
  setting('make/fixed-letters', false),
  (edited) => wordsOf(edited).seed !== undefined,
);
const seed = field(signal<number>(), (edited) => wordsOf(edited).seed ?? randomSeed());
const language = languageField('make/language');
const isUntimed = field(setting('make/untimed', false), (edited) => wordsOf(edited).untimed ?? false);
/** Which column holds the words, counted from 1. With 0 the maker decides. */
const column = field(signal(0), () => 0);

const source = computed(
  () => chosen.value ?? (typed.value.trim() ? new File([typed.value], t.make.myWords) : undefined),
);
const options = computed(() => ({
  board: { columns: columns.value, rows: rows.value },
  column: column.value || undefined,
  language: language.value || undefined,
  untimed: isUntimed.value || undefined,
}));

export const wordsForm: KindForm = {
  icon: 'M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM7 8.5l2.5 7.5L12 10l2.5 6L17 8.5',
  Source,
  Fields,
  take: chooseList,
  submission,
  clear(): void {
    typed.value = '';
    setList(undefined);
    column.value = 0;
  },
};

function wordsOf({ opened }: Edited): WordsPuzzle {
  return opened.puzzle as WordsPuzzle;
}

function setList(file: File | undefined): void {
  chosen.value = file;
  if (!edited.value) void keepDraftFile(DRAFT_KEY, file);
}

async function restoreList(): Promise<void> {
  const kept = await readDraftFile(DRAFT_KEY);
  if (!edited.value) chosen.value ??= kept;
}

async function chooseList(file: File): Promise<void> {
  try {
    setList(await holdFile(file));
    const { source: kept, options } = edited.value ?? {};
    column.value = (file === kept && Number(options?.column)) || 0;
  } catch (error) {
    report(error, t.make.badList);
  }
}

function submission(): ReturnType<KindForm['submission']> {
  if (edited.value && wordsOf(edited.value).words && !source.value) return { missing: t.make.keepOneWord };
  const fixed = hasFixedLetters.value ? (seed.value ?? randomSeed()) : undefined;
  return { source: source.value, options: { ...options.value, seed: fixed } };
}

function Source(): VNode {
  useEffect(() => void restoreList(), []);
  const file = source.value;
  const { value: list } = useLoaded(async () => file && readList(file, options.value), [file, options.value]);
  const isTable =
    column.value > 0 || list?.warnings.some((warning) => /--column|heading/.test(warning.message));
  return (
    <>
      {chosen.value ? (
        <p class="chosen-list">
          <span>{rich(t.make.wordsFrom({ file: chosen.value.name }))}</span>
          <button
            type="button"
            class="button"
            onClick={() => {
              setList(undefined);
            }}
          >
            <Icon name="close" /> {t.make.remove}
          </button>
        </p>
      ) : (
        <label class="field">
          {t.make.ownWords}
          <textarea
            rows={4}
            placeholder={t.make.exampleWords}
            autocapitalize="none"
            value={typed.value}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
            }}
          />
          <small>{t.make.ownWordsNote}</small>
        </label>
      )}
      <FileButton accept=".txt,.csv,.tsv,text/*" onFiles={([file]) => file && chooseList(file)}>
        <Icon name="folder" /> {t.make.chooseList}
      </FileButton>
      <LanguageField language={language} />
      {list && <WordsTaken list={list} />}
      {isTable && <ColumnField />}
      <BoardPreview
        columns={columns.value}
        rows={rows.value}
        tiles={capitals(tilesOf(list?.words.join('') ?? '', options.value.language), options.value.language)}
      />
    </>
  );
}

function ColumnField(): VNode {
  return (
    <label class="field">
      {t.make.takeFrom}
      <select
        value={column.value}
        onChange={({ currentTarget }) => {
          column.value = Number(currentTarget.value);
        }}
      >
        <option value={0}>{t.make.anyColumn}</option>
        {Array.from({ length: COLUMNS_OFFERED }, (_, index) => (
          <option key={index} value={index + 1}>
            {t.make.column({ column: index + 1 })}
          </option>
        ))}
      </select>
    </label>
  );
}

function Fields(): VNode {
  return (
    <>
      <SideField label={t.make.columns} count={columns} range={OPTIONS.board.properties.columns} />
      <SideField label={t.make.rows} count={rows} range={OPTIONS.board.properties.rows} />
      <Toggle state={isUntimed} label={t.make.untimed} note={t.make.untimedNote} />
      <Toggle state={hasFixedLetters} label={t.make.sameLetters} note={t.make.sameLettersNote} />
    </>
  );
}

function SideField({
  label,
  count,
  range,
}: {
  label: string;
  count: Field<number>;
  range: { minimum: number; maximum: number };
}): VNode {
  return (
    <RangeField
      label={label}
      reading={String(count.value)}
      min={range.minimum}
      max={range.maximum}
      value={count.value}
      onChange={(next) => {
        count.value = next;
      }}
    />
  );
}
