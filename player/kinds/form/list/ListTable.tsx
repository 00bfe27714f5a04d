import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Survey } from '../../../../schema/lists/list.ts';
import { FIRST_WRITTEN_LINE, type Pair } from '../../../../schema/lists/rows.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { say, t } from '../../../ui/language/messages.ts';
import { corrected, language } from './list-draft.ts';

const ROWS_AT_A_TIME = 60;
const REMARKS_SHOWN = 4;

interface ListTableProps {
  survey: Survey | undefined;
  /** False while the survey is still that of the list before the latest key. */
  isCurrent: boolean;
  hasClues: boolean;
  needsClues?: boolean;
}

/** The words and clues as they were read. Any cell can be corrected, and the empty last row adds a word. */
export function ListTable({ survey, isCurrent, hasClues, needsClues }: ListTableProps): VNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const rows = survey?.rows ?? [];
  const pairs: Pair[] = corrected.value ?? rows.map(({ word, clue }) => ({ word, clue }));
  const byLine = new Map(rows.map((row) => [row.line, row]));
  const count = rows.filter((row) => 'tiles' in row).length;
  const remarks = survey?.remarks ?? [];

  function faultOf(index: number): string | undefined {
    const row = corrected.value ? byLine.get(index + FIRST_WRITTEN_LINE) : rows[index];
    if (row && 'refusal' in row) return say(row.refusal);
    return needsClues && pairs[index]?.word.trim() && !pairs[index].clue?.trim()
      ? t.lists.needsClue
      : undefined;
  }

  function correct(index: number, change: Partial<Pair>): void {
    const next = [...pairs];
    next[index] = { word: '', ...pairs[index], ...change };
    corrected.value = next;
  }

  function cell(pair: Pair, index: number, part: keyof Pair): VNode {
    const isNew = index === pairs.length;
    const number = index + 1;
    return (
      <input
        type="text"
        aria-label={part === 'word' ? t.lists.wordNumber({ number }) : t.lists.clueNumber({ number })}
        placeholder={isNew && part === 'word' ? t.lists.addWord : undefined}
        lang={part === 'word' ? language.value || 'en' : undefined}
        autocapitalize="none"
        autocomplete="off"
        value={pair[part] ?? ''}
        onInput={({ currentTarget }) => correct(index, { [part]: currentTarget.value })}
        // Enter would make the puzzle.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    );
  }

  return (
    <section class="list-read" aria-label={t.lists.taken} aria-busy={!isCurrent}>
      <strong role="status">{t.lists.count({ count, leftOut: rows.length - count })}</strong>
      {remarks.slice(0, REMARKS_SHOWN).map(({ reason }, index) => (
        <small key={index}>{say(reason).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())}</small>
      ))}
      {remarks.length > REMARKS_SHOWN && (
        <small>{t.make.moreWarnings({ count: remarks.length - REMARKS_SHOWN })}</small>
      )}
      <div class="list-table">
        <table>
          <thead>
            <tr>
              <th scope="col">{t.lists.word}</th>
              {hasClues && <th scope="col">{t.lists.clue}</th>}
              <td />
            </tr>
          </thead>
          {[...pairs, { word: '' }].slice(0, shown).map((pair, index) => {
            const fault = faultOf(index);
            return (
              <tbody key={index} class={fault && 'faulty'}>
                <tr>
                  <td>{cell(pair, index, 'word')}</td>
                  {hasClues && <td>{cell(pair, index, 'clue')}</td>}
                  <td>
                    {index < pairs.length && (
                      <button
                        type="button"
                        class="button quiet"
                        aria-label={t.lists.removeWord({ word: pair.word })}
                        onClick={({ detail }) => {
                          // The next row moves under the second tap of a double one.
                          if (detail < 2) corrected.value = pairs.toSpliced(index, 1);
                        }}
                      >
                        <Icon name="close" />
                      </button>
                    )}
                  </td>
                </tr>
                {fault && (
                  <tr>
                    <td colSpan={hasClues ? 3 : 2}>
                      <small>{fault}</small>
                    </td>
                  </tr>
                )}
              </tbody>
            );
          })}
        </table>
        {pairs.length >= shown && (
          <button type="button" class="button" onClick={() => setShown(shown + 4 * ROWS_AT_A_TIME)}>
            {t.lists.showMore}
          </button>
        )}
      </div>
    </section>
  );
}
