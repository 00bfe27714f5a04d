/** Tells the headings and labels of a list from its words, in the languages that teachers most often use. */

import { countWords, isCapitalised, isLowerCase, undecorated } from './decoration.ts';
import { most, type Row } from './rows.ts';

/** What a heading says of its column. A `side` is one of a flash card or of a pair of languages: either may be played. */
export type Role = 'word' | 'side' | 'clue' | 'example' | 'other';

export interface Heading {
  /** Of its row in the table. */
  index: number;
  roles: (Role | undefined)[];
}

/** How far down a heading may be, under titles. */
export const HEADING_ROWS = 10;

/** In lower case, with no accents. Each also stands for its plural in -s. */
const NAMES: Record<Role, string> = {
  word: `word spelling vocab vocabulary keyword wordlist palabra vocabulario vocablo mot vocabulaire wort worter
    vokabel vokabeln wortschatz lernwort lernworter wortliste parola parole vocabolo vocaboli palavra woord woorden
    slowo slowa slowko slovo slova ord sana kelime cuvant szo слово слова λεξη λεξεις`,
  side: `term answer solution phrase idiom expression entry front back termino respuesta solucion expresion anverso
    reverso terme reponse recto verso begriff begriffe antwort losung losungswort ausdruck vorderseite ruckseite
    termine risposta fronte retro termo resposta frente antwoord термин ответ`,
  clue: `clue meaning definition hint translation question description explanation pista significado definicion
    definiciones traduccion pregunta descripcion indice sens signification traduction hinweis hinweise bedeutung
    ubersetzung erklarung frage umschreibung beschreibung indizio significato definizione traduzione domanda dica
    definicao traducao pergunta betekenis vertaling omschrijving vraag znaczenie definicja tlumaczenie vyznam
    preklad betydelse merkitys anlam значение перевод определение вопрос σημασια`,
  example:
    'example sentence synonym ejemplo frase oracion sinonimo exemple synonyme beispiel beispielsatz satz',
  other: `# no nr n° nº id number name pupil student class date week unit lesson level difficulty grade score category
    topic theme group list note comment remark antonym status tag type gender article plural pos pronunciation numero nombre
    alumno clase fecha semana unidad nivel dificultad categoria tema nota genero articulo nom prenom eleve classe
    semaine unite niveau difficulte categorie remarque genre nummer schuler klasse datum woche lektion stufe
    kategorie thema notiz notizen wortart artikel`,
};
const OTHER_PHRASES = ['part of speech', 'word class', 'word type', 'word count', 'word length'];
const ROLES = new Map<string, Role>([
  ...Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name): [string, Role] => [name, role as Role]),
  ),
  ...OTHER_PHRASES.map((name): [string, Role] => [name, 'other']),
]);

const LANGUAGES = 'en es fr de it pt nl pl ru uk tr el la ca cs sv da nb fi hu ro cy ga ar zh ja'.split(' ');
let languageNames: Map<string, string> | undefined;

export function fold(text: string): string {
  const name = text === '#' ? text : undecorated(text.replaceAll('_', ' '));
  return name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l');
}

/** "de" for "Deutsch", "German" or "alemán". */
export function languageNamed(text: string): string | undefined {
  languageNames ??= new Map(
    LANGUAGES.flatMap((speaker, place) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language' });
      return (place < 6 ? LANGUAGES : [speaker, ...LANGUAGES.slice(0, 4)]).map((tag): [string, string] => [
        fold(names.of(tag) ?? tag),
        tag,
      ]);
    }),
  );
  return languageNames.get(fold(text));
}

function listedRole(name: string): Role | undefined {
  return ROLES.get(name) ?? ROLES.get(name.replace(/s$/, ''));
}

/** Of a heading such as "Word", "Spelling words", "Word 2" or "Meaning in English". */
export function roleOf(text: string): Role | undefined {
  const name = fold(text).replace(/ ?\d+$/, '');
  const parts = name.split(/[ /-]+/);
  if (listedRole(name) || name === '' || parts.length > 4) return listedRole(name);
  const roles = parts.map(listedRole);
  // "a unit of language" is a clue, and "Words of the week" a heading.
  if (parts.length > 2 && (/^\p{Ll}/u.test(text) || !(roles[0] ?? roles.at(-1)) || parts[0]?.length === 1))
    return undefined;
  const role = (['clue', 'example', 'word', 'other'] as const).find((one) => roles.includes(one));
  return role ?? (roles.includes('side') || languageNamed(text) ? 'side' : undefined);
}

/** Whether a text announces words and is not one itself: "Semana 3", "Unit 4 animals" or "Space vocabulary". */
export function isLabel(text: string): boolean {
  const name = fold(text);
  return /\p{L}{2}\.? ?#?\d{1,4}[a-z]?(?![\p{L}\d])/u.test(name) || namesWords(name);
}

function namesWords(name: string): boolean {
  const parts = name.split(' ');
  // In the singular it is more likely part of an idiom, as in "keep your word".
  const isName = (part: string): boolean =>
    listedRole(part) === 'word' && (parts.length === 1 || !/^(word|mot|wort|palabra|parol[ae])$/.test(part));
  return parts.length <= 6 && (parts.some(isName) || name.includes('word list'));
}

/** The first row that names its columns. Only titles may stand above it, unless it leaves no doubt. */
export function findHeading(rows: Row[]): Heading | undefined {
  let isUnderWords = false;
  let unnamed: Heading | undefined;
  for (const [index, { cells }] of rows.slice(0, HEADING_ROWS).entries()) {
    const filled = cells.filter((cell) => cell !== '');
    if (filled.length < 2) continue;
    const roles = cells.map(roleOf);
    const known = roles.filter((role) => role !== undefined).length;
    const isHeaded = (role: Role): boolean =>
      cells.some((cell, place) => roles[place] === role && /^\P{Ll}/u.test(cell));
    const isSure = known > 1 && (isHeaded('word') || isHeaded('clue')) && filled.every(isShort);
    // "word, work, world" is no heading, and "Word, Said in class" is.
    const isLikely =
      (known === filled.length &&
        filled.every((cell) => countWords(cell) <= 3) &&
        (roles.includes('side') || filled.every((cell) => /^\P{Ll}/u.test(cell)))) ||
      (known > 1 && roles.includes('word')) ||
      cells.some((cell, place) => /^(word|clue)$/.test(roles[place] ?? '') && isPlainName(cell));
    const isTitled =
      filled.some((cell) => /\d/.test(cell) && roleOf(cell) !== 'word') && known < filled.length;
    const around = rows.slice(Math.max(0, index - 1), index + 6).filter((row) => row.cells !== cells);
    const isNamed = (isSure || (isLikely && !isUnderWords && !isTitled)) && !isAmongItsLike(filled, around);
    if (isNamed) return { index, roles };
    if (!isUnderWords && standsOut(cells, rows.slice(index + 1))) unnamed = { index, roles };
    isUnderWords = true;
  }
  return unnamed;
}

/** In a list of grammar terms, "Noun: naming word" is followed by "Verb: doing word". */
function isAmongItsLike(cells: string[], around: Row[]): boolean {
  const languages = new Set(cells.map(languageNamed).filter(Boolean));
  if (languages.size > 1 || listedRole(fold(cells[1] as string))) return false;
  const isLike = (cell: string): boolean => isCapitalised(cell) && !/\d/.test(cell) && Boolean(roleOf(cell));
  return cells.length === 2 && around.length > 1 && most(around, (row) => row.cells.some(isLike));
}

/** A heading in any language: capitals above columns that have none, or one word above sentences. */
function standsOut(cells: string[], below: Row[]): boolean {
  const columns = [...cells.entries()]
    .map(([place, name]) => ({ name, texts: below.map((row) => row.cells[place] ?? '').filter(Boolean) }))
    .filter(({ name, texts }) => name !== '' && most(texts, (text) => /\p{L}/u.test(text)));
  return (
    columns.length > 1 &&
    columns.some(({ texts }) => texts.length > 2 && texts.every(isLowerCase)) &&
    columns.every(
      ({ name, texts }) =>
        isCapitalised(name) &&
        (countWords(name) === 1
          ? most(texts, (text) => isLowerCase(text) || countWords(text) > 2)
          : columns.length > 2 && isShort(name) && texts.every(isLowerCase)),
    )
  );
}

function isShort(cell: string): boolean {
  return countWords(cell) <= 4;
}

/** "Word" or "Target word", but not a clue such as "A word for happy". */
function isPlainName(cell: string): boolean {
  return /^\P{Ll}/u.test(cell) && countWords(cell) <= 2;
}
