import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { report } from '../../../errors/report.ts';
import { holdFile } from '../../../make/api.ts';
import { FileButton } from '../../../make/FileButton.tsx';
import type { KindForm, Submission } from '../../../make/kind-form.ts';
import { RangeField } from '../../../make/RangeField.tsx';
import { Toggle } from '../../../make/Toggle.tsx';
import { setting } from '../../../storage/settings.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { randomSeed } from '../../random-seed.ts';
import { BoardPreview } from './BoardPreview.tsx';

const typed = setting('make/words', '');
/** Sent as it was saved, since the maker knows how spreadsheets and editors save lists. */
const chosen = signal<File>();
const columns = signal(11);
const rows = signal(7);
const hasFixedLetters = signal(false);

export const wordsForm: KindForm = {
  emblem:
    'M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM7 8.5l2.5 7.5L12 10l2.5 6L17 8.5',
  Source,
  Fields,
  take: chooseList,
  carriesWords: () => true,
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
  const body = chosen.value ?? (typed.value.trim() ? new File([typed.value], 'My words') : undefined);
  const seed = hasFixedLetters.value ? randomSeed() : undefined;
  return { options: { columns: columns.value, rows: rows.value, seed, file: body?.name }, body };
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
      <FileButton class="button" accept=".txt,.csv,.tsv,text/*" onFile={chooseList}>
        <Icon name="folder" /> Choose a word list
      </FileButton>
      <BoardPreview columns={columns.value} rows={rows.value} words={chosen.value ? '' : typed.value} />
    </>
  );
}

function Fields(): VNode {
  return (
    <>
      <SideField label="Columns" count={columns} />
      <SideField label="Rows" count={rows} />
      <Toggle
        state={hasFixedLetters}
        label="Same letters for everyone"
        note="A fair contest for a class or family."
      />
    </>
  );
}

function SideField({ label, count }: { label: string; count: Signal<number> }): VNode {
  return (
    <RangeField
      label={label}
      reading={String(count.value)}
      min={3}
      max={30}
      value={count.value}
      onChange={(next) => {
        count.value = next;
      }}
    />
  );
}
