/** @needs maker */

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { InputError } from '../../../schema/errors.ts';
import { gridOf } from '../../../schema/kinds/crossword/grid.ts';
import { type Contents, contentsOf, MOST_WORDS } from '../../../schema/kinds/crossword/make/maker.ts';
import { capitals } from '../../../schema/lists/alphabet.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import type { CrosswordPuzzle } from '../../../schema/puz/puzzle.ts';
import { bytesSource } from '../../../schema/source.ts';
import { backend } from '../../backend/connect.ts';
import { useLoaded } from '../../ui/async.ts';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import type { KindForm, Submission } from '../form/fields.ts';
import { edited, field } from '../form/fields.ts';
import { ListSource } from '../form/list/ListSource.tsx';
import { listDraft, options, source } from '../form/list/list-draft.ts';
import { GridPicture } from './Squares.tsx';
import './crossword.css';

const IMPORTS = ['.puz', '.ipuz'];
/** A layout takes a moment, so the preview waits for a pause in the typing. */
const PAUSE_MS = 350;

const seed = field(signal(0), ({ opened }) => (opened.puzzle as CrosswordPuzzle).seed ?? 0);

export const crosswordForm: KindForm = {
  icon: 'M3 9h18v6H3zM9 3h6v18H9z',
  Source,
  Fields: () => null,
  take: listDraft.take,
  submission: () => (source.value || hasOwnGrid() ? submission() : { missing: t.lists.missing }),
  clear(): void {
    listDraft.clear();
    seed.value = 0;
  },
};

/** Whether the puzzle being edited was imported or typed, and so has no list to lay out again. */
function hasOwnGrid(): boolean {
  const puzzle = edited.value?.opened.puzzle;
  return puzzle?.kind === 'crossword' && puzzle.seed === undefined;
}

function isImport(file: File | undefined): boolean {
  return IMPORTS.some((ending) => file?.name.toLowerCase().endsWith(ending));
}

function submission(): Submission {
  const list = listDraft.submission();
  return { ...list, options: { ...list.options, seed: (!isImport(list.source) && seed.value) || undefined } };
}

interface Preview {
  contents?: Contents;
  fault?: Coded;
}

let latest: Submission | undefined;

async function preview(wanted: Submission): Promise<Preview> {
  latest = wanted;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const file = wanted.source;
  if (!file || latest !== wanted) return {};
  try {
    const bytes = bytesSource(new Uint8Array(await file.arrayBuffer()), file.name);
    return { contents: await contentsOf(bytes, wanted.options, (name) => backend.readAsset(name)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.reason };
  }
}

function Source(): VNode {
  const file = source.value;
  const { value: { contents, fault } = {} } = useLoaded(
    () => preview(submission()),
    [file, options.value, seed.value],
  );
  const keepsGrid = hasOwnGrid() && !file;
  const keys = keepsGrid ? (edited.value?.opened.puzzle as CrosswordPuzzle) : contents?.keys;
  // The table tells what is wrong with a list, except for what only the layout finds.
  const isNews = ({ values }: Coded): boolean =>
    isImport(file) ||
    /^(cannotCross|nothingCrosses|clueHoldsAnswer)$/.test((values?.reason as Coded | undefined)?.code ?? '');
  const notes = [...(fault ? [fault] : []), ...(contents?.warnings ?? [])].filter(isNews);
  return (
    <>
      {keepsGrid && <p>{t.crossword.keepsGrid}</p>}
      <ListSource needsClues mostWords={MOST_WORDS} imports={IMPORTS} />
      {!file && <small class="muted">{t.crossword.importNote}</small>}
      {notes.map((note) => (
        <p key={note.message} class="make-note" role="status">
          <Icon name="alert" /> {say(note)}
        </p>
      ))}
      {keys && <Layout keys={keys} />}
    </>
  );
}

function Layout({ keys }: { keys: Contents['keys'] }): VNode {
  const grid = gridOf(keys);
  // Whoever imports a crossword may well want to solve it.
  const letters =
    keys.seed === undefined ? [] : grid.squares.map(({ text }) => capitals(text, keys.language));
  const label = t.crossword.layout({ words: grid.words.length, size: `${grid.columns}×${grid.rows}` });
  return (
    <div class="stack crossword-preview">
      <GridPicture grid={grid} letters={letters} label={label} />
      {keys.seed !== undefined && (
        <button type="button" class="button" onClick={() => (seed.value = (seed.value + 1) % 2 ** 32)}>
          <Icon name="shuffle" /> {t.crossword.anotherLayout}
        </button>
      )}
    </div>
  );
}
