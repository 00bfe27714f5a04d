import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { properties as OPTIONS } from '../../../../schema/kinds/words/options.schema.json';
import { report } from '../../../errors/report.ts';
import type { KindForm, Submission } from '../../../make/kind-form.ts';
import { RangeField } from '../../../make/RangeField.tsx';
import { holdFile } from '../../../make/source-file.ts';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/Checkbox.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { randomSeed } from '../../random-seed.ts';
import { BoardPreview } from './BoardPreview.tsx';

const typed = setting('make/words', '');
/** Sent as it was saved, since the maker knows how spreadsheets and editors save lists. */
const chosen = signal<File>();
const columns = signal(OPTIONS.board.default.columns);
const rows = signal(OPTIONS.board.default.rows);
const hasFixedLetters = signal(false);

export const wordsForm: KindForm = {
  icon: 'M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM7 8.5l2.5 7.5L12 10l2.5 6L17 8.5',
  Source,
  Fields,
  take: chooseList,
  hasMessage: () => true,
  submission,
  clear(): void {
    typed.value = '';
    chosen.value = undefined;
  },
};

async function chooseList(file: File): Promise<void> {
  try {
    chosen.value = await holdFile(file);
  } catch (error) {
    report(error, 'That list cannot be used');
  }
}

function submission(): Submission {
  const source = chosen.value ?? (typed.value.trim() ? new File([typed.value], 'My words') : undefined);
  const seed = hasFixedLetters.value ? randomSeed() : undefined;
  return { source, options: { board: { columns: columns.value, rows: rows.value }, seed } };
}

function Source(): VNode {
  return (
    <>
      {chosen.value ? (
        <p class="chosen-list">
          <span>
            Words from <strong>{chosen.value.name}</strong>
          </span>
          <button
            type="button"
            class="button"
            onClick={() => {
              chosen.value = undefined;
            }}
          >
            <Icon name="close" /> Remove
          </button>
        </p>
      ) : (
        <label class="field">
          Your own words
          <textarea
            rows={4}
            placeholder="comet, planet, rocket"
            autocapitalize="none"
            value={typed.value}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
            }}
          />
          <small>Optional. One a line or between commas. They turn up on the board during play.</small>
        </label>
      )}
      <FileButton accept=".txt,.csv,.tsv,text/*" onFiles={([file]) => file && chooseList(file)}>
        <Icon name="folder" /> Choose a word list
      </FileButton>
      <BoardPreview columns={columns.value} rows={rows.value} words={chosen.value ? '' : typed.value} />
    </>
  );
}

function Fields(): VNode {
  return (
    <>
      <SideField label="Columns" count={columns} range={OPTIONS.board.properties.columns} />
      <SideField label="Rows" count={rows} range={OPTIONS.board.properties.rows} />
      <Toggle
        state={hasFixedLetters}
        label="Same letters for everyone"
        note="A fair contest for a class or family."
      />
    </>
  );
}

function SideField({
  label,
  count,
  range,
}: {
  label: string;
  count: Signal<number>;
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
