/** @needs maker */

import type { VNode } from 'preact';
import { properties as KEYS } from '../../../../schema/kinds/word-search/keys.schema.json';
import type { Level } from '../../../../schema/lists/straight-lines.ts';
import type { WordSearchPuzzle } from '../../../../schema/puz/puzzle.ts';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { t } from '../../../ui/language/messages.ts';
import type { KindForm } from '../../form/fields.ts';
import { type Edited, field } from '../../form/fields.ts';
import { ListSource } from '../../form/list/ListSource.tsx';
import { listDraft } from '../../form/list/list-draft.ts';
import './form.css';

const LEVELS = KEYS.level.enum as Level[];

const level = field(
  setting<Level>('make/search-level', 'medium', (stored) => LEVELS.includes(stored as Level)),
  (edited) => puzzleOf(edited).level,
);
const showsClues = field(setting('make/search-clues', true), (edited) => puzzleOf(edited).show !== 'words');

export const wordSearchForm: KindForm = {
  icon: 'M10.5 3a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM16 16l5 5M7.5 13.5l3-7 3 7M8.5 11.5h4',
  Source: () => <ListSource mostWords={KEYS.entries.maxItems} />,
  Fields,
  take: listDraft.take,
  clear: listDraft.clear,
  submission(): ReturnType<KindForm['submission']> {
    const { source, options } = listDraft.submission();
    if (!source) return { missing: t.lists.missing };
    return {
      source,
      options: { ...options, level: level.value, show: showsClues.value ? undefined : 'words' },
    };
  },
};

function puzzleOf({ opened }: Edited): WordSearchPuzzle {
  return opened.puzzle as WordSearchPuzzle;
}

function Fields(): VNode {
  const labels = {
    easy: [t.wordSearch.easy, t.wordSearch.easyName],
    medium: [t.wordSearch.medium, t.wordSearch.mediumName],
    hard: [t.wordSearch.hard, t.wordSearch.hardName],
  };
  return (
    <>
      <fieldset class="choices search-levels">
        <legend>{t.wordSearch.level}</legend>
        {LEVELS.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name="search-level"
              checked={level.value === choice}
              onChange={() => {
                level.value = choice;
              }}
            />
            {labels[choice][0]} <small>{labels[choice][1]}</small>
          </label>
        ))}
      </fieldset>
      <Toggle state={showsClues} label={t.wordSearch.showClues} note={t.wordSearch.showCluesNote} />
    </>
  );
}
