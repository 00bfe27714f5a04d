import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { InputError } from '../../../../schema/errors.ts';
import { dictionaryFileOf, UNNAMED } from '../../../../schema/lists/alphabet.ts';
import { type ListOptions, type Survey, surveyTable } from '../../../../schema/lists/list.ts';
import type { Place, Table } from '../../../../schema/lists/rows.ts';
import { readTable } from '../../../../schema/lists/table.ts';
import type { Coded } from '../../../../schema/messages/coded.ts';
import { bytesSource } from '../../../../schema/source.ts';
import { backend } from '../../../backend/connect.ts';
import { useLoaded } from '../../../ui/async.ts';
import { FileButton } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { language as playerLanguage, rich, say, t } from '../../../ui/language/messages.ts';
import { edited } from '../fields.ts';
import { ListTable } from './ListTable.tsx';
import {
  chosen,
  corrected,
  language,
  layout,
  listDraft,
  options,
  restoreFile,
  setFile,
  source,
  typed,
} from './list-draft.ts';
import './list.css';

/** The commonest of those that tiles can show. The command line takes any. */
const LANGUAGES = 'es fr de bg ca cs cy da el fi ga hr hu it la lt nb nl pl pt ro ru sk sr sv tr uk vi';
const LIST_FILES = '.xlsx,.csv,.tsv,.txt,text/*';

export interface ListSourceProps {
  mostWords: number;
  /** In tiles, where a puzzle has room for fewer than any word may have. */
  longest?: number;
  needsClues?: boolean;
  /** For a kind that plays with its language's dictionary, and needs no list. It has no use for clues. */
  isOptional?: boolean;
  /** The endings of other programs' files that hold a whole puzzle. They go to the maker unread. */
  imports?: string[];
}

interface Reading {
  file: File;
  table?: Table;
  survey?: Survey;
  fault?: Coded;
}

/** A list that is typed or chosen, shown as the table that its maker will read. */
export function ListSource(props: ListSourceProps): VNode {
  const { mostWords, longest, needsClues, isOptional, imports = [] } = props;
  useEffect(() => void restoreFile(), []);
  const file = imports.some((ending) => source.value?.name.toLowerCase().endsWith(ending))
    ? undefined
    : source.value;
  const { value: reading } = useLoaded(
    async () => file && read(file, options.value, { mostWords, longest }),
    [file, options.value, longest],
  );
  const fault = reading?.fault ?? reading?.survey?.fault;
  return (
    <>
      {corrected.value ? <Corrected /> : chosen.value ? <Chosen file={chosen.value} /> : <Typed {...props} />}
      <FileButton accept={[LIST_FILES, ...imports].join()} onFiles={([one]) => one && listDraft.take(one)}>
        <Icon name="folder" /> {t.lists.choose}
      </FileButton>
      <div class="list-choices">
        <LanguageField hasDictionary={isOptional} />
        {reading && !corrected.value && <LayoutFields {...reading} hasClues={!isOptional} />}
      </div>
      {fault && (
        <p class="make-note" role="alert">
          <Icon name="alert" /> {say(fault).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())}
        </p>
      )}
      {(corrected.value || reading?.survey) && (
        <ListTable
          survey={reading?.survey}
          isCurrent={reading?.file === file}
          hasClues={!isOptional}
          needsClues={needsClues}
        />
      )}
    </>
  );
}

const readAsset = (name: string): Promise<Uint8Array> => backend.readAsset(name);

async function read(
  file: File,
  asked: ListOptions,
  limits: Pick<ListSourceProps, 'mostWords' | 'longest'>,
): Promise<Reading> {
  const reading: Reading = { file };
  try {
    reading.table = await readTable(
      bytesSource(new Uint8Array(await file.arrayBuffer()), file.name),
      asked.sheet,
    );
    reading.survey = await surveyTable(reading.table, asked, { ...limits, readAsset });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The file's name is on the page already.
    reading.fault = (error.values?.reason as Coded | undefined) ?? error.reason;
  }
  return reading;
}

function Typed({ needsClues, isOptional }: ListSourceProps): VNode {
  return (
    <label class="field">
      {t.lists.yourWords}
      <textarea
        rows={4}
        placeholder={needsClues ? t.lists.exampleClues : t.lists.exampleWords}
        autocapitalize="none"
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
          if (Object.keys(layout.value).length > 0) layout.value = {};
        }}
      />
      <small>{isOptional ? t.lists.optionalNote : needsClues ? t.lists.cluesNote : t.lists.wordsNote}</small>
    </label>
  );
}

function Chosen({ file }: { file: File }): VNode {
  return (
    <p class="list-origin">
      <span>{rich(t.lists.from({ file: file.name }))}</span>
      <button type="button" class="button" onClick={() => setFile(undefined)}>
        <Icon name="close" /> {t.make.remove}
      </button>
    </p>
  );
}

function Corrected(): VNode | null {
  if (edited.value && !chosen.value && !typed.value) return null;
  return (
    <p class="list-origin">
      <span>{t.lists.corrected}</span>
      <button
        type="button"
        class="button"
        onClick={() => {
          corrected.value = null;
        }}
      >
        <Icon name="undo" /> {t.lists.dropCorrections}
      </button>
    </p>
  );
}

function LanguageField({ hasDictionary }: { hasDictionary?: boolean }): VNode {
  const names = new Intl.DisplayNames(playerLanguage.value, { type: 'language' });
  const tag = language.value === UNNAMED ? '' : language.value;
  const others = [...new Set([...LANGUAGES.split(' '), tag])]
    .filter((one) => one !== '')
    .map((one): Choice => [one, names.of(one) ?? one])
    .sort(([, a], [, b]) => a.localeCompare(b, playerLanguage.value));
  return (
    <Select
      label={t.lists.language}
      value={tag}
      choices={[['', names.of('en') ?? 'en'], ...others]}
      note={hasDictionary && !dictionaryFileOf(tag || undefined) ? t.lists.noDictionary : undefined}
      onChange={(next) => {
        language.value = String(next);
      }}
    />
  );
}

function LayoutFields({ table, survey, hasClues }: Reading & { hasClues: boolean }): VNode {
  const { offered = [], words = [], clue } = survey?.columns ?? {};
  const sheets = table?.sheets;
  const named = offered.map(({ place, name }): Choice => [place + 1, `${place + 1}: ${name.slice(0, 30)}`]);
  const word = words.length > 1 ? 'all' : (words[0] ?? 0) + 1;
  const others = named.filter(([place]) => place !== word);
  return (
    <>
      {sheets && sheets.names.length > 1 && (
        <Select
          label={t.lists.sheet}
          value={sheets.chosen}
          choices={sheets.names.map((name) => [name, name])}
          onChange={(sheet) => {
            layout.value = { sheet };
          }}
        />
      )}
      {offered.length > 1 && (
        <Select
          label={t.lists.wordColumn}
          value={word}
          choices={[...named, ['all', t.lists.allColumns]]}
          onChange={(column) => {
            layout.value = { sheet: layout.value.sheet, column };
          }}
        />
      )}
      {hasClues && word !== 'all' && others.length > (clue === undefined ? 0 : 1) && (
        <Select
          label={t.lists.clueColumn}
          value={clue === undefined ? '' : clue + 1}
          choices={clue === undefined ? [['', '–'], ...others] : others}
          onChange={(clues) => {
            layout.value = { ...layout.value, column: word, clues };
          }}
        />
      )}
    </>
  );
}

type Choice = [value: Place, label: string];

interface SelectProps {
  label: string;
  value: Place;
  choices: Choice[];
  note?: string;
  onChange(value: Place): void;
}

function Select({ label, value, choices, note, onChange }: SelectProps): VNode {
  return (
    <label class="field">
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => onChange((choices[currentTarget.selectedIndex] as Choice)[0])}
      >
        {choices.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
      {note && <small>{note}</small>}
    </label>
  );
}
