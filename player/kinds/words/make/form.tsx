/** @needs maker */

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { properties as KEYS } from '../../../../schema/kinds/words/keys.schema.json';
import { properties as OPTIONS } from '../../../../schema/kinds/words/options.schema.json';
import type { WordsPuzzle } from '../../../../schema/puz/puzzle.ts';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { t } from '../../../ui/language/messages.ts';
import { RangeField } from '../../form/Details.tsx';
import type { KindForm } from '../../form/fields.ts';
import { type Edited, edited, type Field, field } from '../../form/fields.ts';
import { ListSource } from '../../form/list/ListSource.tsx';
import { listDraft } from '../../form/list/list-draft.ts';
import { randomSeed } from '../../random-seed.ts';

const columns = field(
  setting('make/columns', OPTIONS.board.default.columns),
  (edited) => wordsOf(edited).columns,
);
const rows = field(setting('make/rows', OPTIONS.board.default.rows), (edited) => wordsOf(edited).rows);
const hasFixedLetters = field(
  setting('make/fixed-letters', false),
  (edited) => wordsOf(edited).seed !== undefined,
);
/** The last seed of each puzzle edited here, so that its letters and scores return when the box is ticked again. */
const earlierSeeds = setting<Record<string, number>>('make/seeds', {}, (stored) => stored instanceof Object);
const seed = field(
  signal<number>(),
  (edited) => wordsOf(edited).seed ?? earlierSeeds.peek()[edited.opened.address] ?? randomSeed(),
);
const isUntimed = field(setting('make/untimed', false), (edited) => wordsOf(edited).untimed ?? false);

export const wordsForm: KindForm = {
  icon: 'M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM7 8.5l2.5 7.5L12 10l2.5 6L17 8.5',
  Source,
  Fields,
  take: listDraft.take,
  submission,
  clear: listDraft.clear,
};

function wordsOf({ opened }: Edited): WordsPuzzle {
  return opened.puzzle as WordsPuzzle;
}

function submission(): ReturnType<KindForm['submission']> {
  const { source, options } = listDraft.submission();
  if (edited.value && wordsOf(edited.value).words && !source) return { missing: t.make.keepOneWord };
  const { clues: _, ...layout } = options;
  return {
    source,
    options: {
      ...layout,
      board: { columns: columns.value, rows: rows.value },
      untimed: isUntimed.value || undefined,
      seed: hasFixedLetters.value ? (seed.value ?? randomSeed()) : undefined,
    },
  };
}

function Source(): VNode {
  return <ListSource isOptional mostWords={KEYS.words.maxItems} longest={columns.value * rows.value} />;
}

function rememberSeed(): void {
  const puzzle = edited.peek();
  const known = puzzle && wordsOf(puzzle).seed;
  if (puzzle && known !== undefined)
    earlierSeeds.value = { ...earlierSeeds.peek(), [puzzle.opened.address]: known };
}

function Fields(): VNode {
  useEffect(rememberSeed, []);
  return (
    <>
      <BoardPreview columns={columns.value} rows={rows.value} />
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

const FILLER = 'TRACEWORDSAGAINSTTHECLOCK';
/** The side of a tile and its gap, in the drawing's units. */
const STEP = 20;

/** The board's shape. Its real letters are dealt in play. */
function BoardPreview({ columns, rows }: { columns: number; rows: number }): VNode {
  const tiles = Array.from({ length: columns * rows }, (_, tile) => {
    const column = Math.floor(tile / rows);
    const top = (tile % rows) + (column % 2 === 0 ? 0.5 : 0);
    return (
      <g key={tile} transform={`translate(${column * STEP} ${top * STEP})`}>
        <rect x="1" y="1" width={STEP - 2} height={STEP - 2} rx="4" />
        <text x={STEP / 2} y={STEP * 0.7}>
          {FILLER[tile % FILLER.length]}
        </text>
      </g>
    );
  });
  return (
    <div class="photo-tray">
      <svg
        class="letters-preview"
        viewBox={`0 0 ${columns * STEP} ${(rows + 0.5) * STEP}`}
        aria-hidden="true"
      >
        {tiles}
      </svg>
    </div>
  );
}
