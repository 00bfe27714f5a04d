// A class list, as a school's system exports it or a teacher types it.

import { InputError } from '../errors.ts';
import { coded } from '../messages/coded.ts';
import type { Source } from '../source.ts';
import { foldAnswer } from './alphabet.ts';
import { findHeading, HEADING_ROWS, roleOf } from './headings.ts';
import { most } from './rows.ts';
import { readTable } from './table.ts';

const MOST_PUPILS = 2000;

/** Headings, as `foldAnswer` leaves them. */
const FIRST =
  /^(student|pupil|legal)?(first(name)?|givenname|forename)s?$|^(vorname|rufname|prenom|nombre)s?$/;
const LAST =
  /^(student|pupil|legal)?(last(name)?|familyname|surname)$|^(nachname|familienname|nomdefamille|(primer)?apellidos?)$/;
/** Beside a first name, these mean the last. */
const WHOLE =
  /^(student|pupil|learner|full)?s?(full)?names?$|^(students?|pupils?|learner|nom|nomcomplet|nom(et)?prenom|eleves?|nombrecompleto|nombreyapellidos?|apellidosy?nombre|alumn[oa]+s?|estudiantes?|schuler(in|innen)?|namen)$/;

const FILE_OF_PEOPLE =
  /(^|[^\p{L}])(pupils|students|roster|register|names|class.?list|(class|classe|clase|klasse)\W*\w{0,2}\.)[^/]*$/iu;
const PARTICLE = /^(al|bint?|d[aeiou]s?|del|de[nr]|el|l[aeo]s?|van|von|y|(al-|el-|d['’])\p{Lu}.*)$/u;

/** The pupils' names, in order. Throws an InputError that names the source. */
export async function readClassList(source: Source): Promise<string[]> {
  const rows = (await readTable(source)).rows.map(({ cells }) => cells);
  const names = namesIn(rows)
    .map((name) =>
      name
        .replace(/^[•*-]\s*|^\d+[.)]?\s+/, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    )
    // Canvas puts this row above its pupils.
    .filter((name) => name !== '' && name !== 'Points Possible');
  if (names.length === 0) throw new InputError(coded('noPupils', { file: source.label }));
  if (names.length > MOST_PUPILS)
    throw new InputError(coded('tooManyPupils', { file: source.label, limit: MOST_PUPILS }));
  return names;
}

/**
 * Whether the file may hold people's names anywhere. Nothing tells "Rose" the pupil from "Rose" the flower, so
 * a column passes only if it is mostly in lower case, or headed as words or clues.
 */
export async function mayListPeople(source: Source): Promise<boolean> {
  const { rows, sheets } = await readTable(source);
  const heading = rows[findHeading(rows)?.index ?? 0]?.cells ?? [];
  const isOfPeople = (cell: string): boolean =>
    [FIRST, LAST, WHOLE].some((one) => one.test(foldAnswer(cell)));
  if (FILE_OF_PEOPLE.test(source.label) || (sheets?.names.length ?? 1) > 1 || heading.some(isOfPeople))
    return true;

  const roles = heading.map((cell) => (/^\S+( words?)?$/i.test(cell) ? roleOf(cell) : undefined));
  const isOfWords = roles.includes('word') || roles.includes('side');
  const columns: string[][] = [];
  for (const { cells } of rows)
    for (const [index, cell] of cells.entries())
      if (/\p{L}{2}/u.test(cell) && !(isOfWords && roles[index])) {
        columns[index] ??= [];
        columns[index].push(cell);
      }
  return columns.some((cells) => 2 * cells.filter(isLikeName).length >= cells.length);
}

/** Such as "Ana de la Cruz (absent)", or a mail address. A script with no capitals always is. */
function isLikeName(cell: string): boolean {
  const words = cell.replace(/\(.*/, '').match(/\p{L}[\p{L}\p{M}'’-]*/gu) ?? [];
  const isCapitalised = (word: string): boolean => !/^\p{Ll}/u.test(word);
  return (
    cell.includes('@') ||
    (words.some(isCapitalised) && words.every((word) => isCapitalised(word) || PARTICLE.test(word)))
  );
}

function namesIn(rows: string[][]): string[] {
  for (const [index, cells] of rows.slice(0, HEADING_ROWS).entries()) {
    const [first, last, whole] = [FIRST, LAST, WHOLE].map((heading) =>
      cells.findIndex((cell) => heading.test(foldAnswer(cell))),
    ) as [number, number, number];
    const columns = [...(first < 0 ? [whole] : [first]), first >= 0 && last < 0 ? whole : last];
    if (columns.some((column) => column >= 0))
      return rows.slice(index + 1).map((row) => joined(columns.map((column) => row[column] ?? '')));
  }
  // Without headings, a name is whatever is no number, date, mail address or single letter.
  const named = rows.map((cells) =>
    cells
      .map((cell) => cell.replace(/ <\S+@\S+>/g, ''))
      .filter((cell) => /\p{L}/u.test(cell) && !/@|^[\w-]*\d[\w-]*$|^\w$/.test(cell)),
  );
  if (rows.length === 1) return named.flat().flatMap((cell) => cell.split(/[,;]/));
  const hasDigit = ([name = '']: string[]): boolean => /\p{L}.*\d/u.test(name);
  // A title, such as "Class 5B".
  const pupils = named.filter((cells, index) => index > 0 || !hasDigit(cells) || most(named, hasDigit));
  // Beside whole names, a column that repeats itself holds their groups.
  const isWhole =
    most(pupils, ([name = '']) => name.includes(' ')) &&
    new Set(pupils.map((cells) => cells[1])).size <= pupils.length / 2;
  return pupils.map((cells) => joined(cells.slice(0, isWhole ? 1 : 2)));
}

/** A cell may hold the whole name already. */
function joined([first = '', last = '']: string[]): string {
  if (last.startsWith(`${first} `)) return last;
  return first.endsWith(` ${last}`) ? first : `${first} ${last}`;
}
