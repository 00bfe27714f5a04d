// The keyboard of a touch screen. The system's own would cover the clue, and may lack the puzzle's letters.
import type { VNode } from 'preact';
import { baseOf, capitals } from '../../../schema/lists/alphabet.ts';
import { t } from '../../ui/language/messages.ts';
import { keepFocus, type Pen } from './pen.ts';

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const LATIN: Record<string, string[]> = {
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  fr: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  de: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm'],
};
const OTHER_ALPHABETS = [
  ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
  ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
  ['աբգդեզէըթժ', 'իլխծկհձղճմ', 'յնշոչպջռսվ', 'տրցւփքօֆ'],
  ['აბგდევზთიკლმ', 'ნოპჟრსტუფქღ', 'ყშჩცძწჭხჯჰ'],
];
const LONGEST_ROW = 12;

/** The whole of each alphabet that the answers use, so that the keys give little away, and then any other character. */
export function rowsOfKeys(characters: ReadonlySet<string>, language?: string): string[][] {
  const alphabets = [LATIN[baseOf(language)] ?? QWERTY, ...OTHER_ALPHABETS].map((rows) =>
    rows.map((row) => [...row]),
  );
  const rows = alphabets
    .filter((alphabet) => alphabet.flat().some((letter) => characters.has(letter)))
    .flat();
  const others = [...characters].filter((one) => !rows.some((row) => row.includes(one))).sort();
  // A few fit beside the letters, and save a row.
  if (others.length <= rows.length)
    return rows.map((row, index) => [...row, ...others.slice(index, index + 1)]);
  while (others.length > 0) rows.unshift(others.splice(-LONGEST_ROW));
  return rows;
}

export function Keys({ pen }: { pen: Pen }): VNode {
  const { language } = pen.session.opened.puzzle;
  const rows = rowsOfKeys(pen.characters, language);
  const key = (text: string, onClick: () => void, label?: string): VNode => (
    <button
      key={text}
      type="button"
      tabIndex={-1}
      aria-label={label}
      onMouseDown={keepFocus}
      onClick={onClick}
    >
      {text}
    </button>
  );
  return (
    <fieldset
      class="crossword-keys"
      aria-label={t.crossword.keyboard}
      style={{ '--keys': Math.max(...rows.map(({ length }) => length)) }}
    >
      {rows.map((row, index) => (
        <div key={index}>
          {row.map((letter) => key(capitals(letter, language), () => pen.type(letter)))}
          {index === rows.length - 1 && key('⌫', () => pen.erase(), t.crossword.erase)}
        </div>
      ))}
    </fieldset>
  );
}
