import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAsset } from '../../../tools/system/read-asset.ts';
import { runMaker } from '../../../tools/testing/makers.ts';
import { judge } from '../../game/replay.ts';
import { capitals, tilesOf } from '../../lists/alphabet.ts';
import { writePuz } from '../../puz/write.ts';
import { bytesSource } from '../../source.ts';
import { read } from '../../testing/library.ts';
import { plantedWord } from './deal.ts';
import { graphOf } from './graph.ts';
import { words as kind } from './kind.ts';
import { loadWordsRules } from './rules.ts';
import { findPath } from './search.ts';
import { checklistOf } from './summary.ts';

const loaded = {};
const rulesOf = (language) => {
  loaded[language] ??= loadWordsRules(readAsset, language);
  return loaded[language];
};
const make = (text, options) => runMaker('words', bytesSource(Buffer.from(text), 'list.txt'), options);

/** Plays the planted word until the game ends, a minute apart. */
function playList(rules, start) {
  const moves = [];
  let state = start;
  while (!state.ended) {
    const path = findPath(graphOf(state), state.letters, plantedWord(state));
    moves.push({ type: 'word', path, at: 60_000 * (moves.length + 1) });
    const outcome = rules.apply(state, moves.at(-1));
    if (!outcome.ok) throw new Error(`${plantedWord(state)}: ${outcome.reason}`);
    state = outcome.state;
  }
  return { state, game: { start, moves } };
}

test.each([
  ['es', 'Año Pingüino árbol', 'AÑOPINGUINOARBOL'],
  ['fr', "Cœur été aujourd'hui arc-en-ciel", 'COEURETEAUJOURDHUIARCENCIEL'],
  ['de', 'Straße Bär ÖL Café', 'STRASSEBÄRÖLCAFE'],
  ['el', 'Οδός ΟΔΟΣ προϊόν', 'ΟΔΟΣΟΔΟΣΠΡΟΙΟΝ'],
  ['ru', 'Ёлка чай', 'ЕЛКАЧАЙ'],
  ['tr', 'ışık İzmir ISI kâğıt', 'IŞIKİZMİRISIKAĞIT'],
  ['pl-PL', 'Żółw', 'ŻÓŁW'],
])('in %s, %s has the tiles %s, composed or not', (language, text, shown) => {
  for (const form of ['NFC', 'NFD'])
    expect(capitals(tilesOf(text.normalize(form), language), language)).toBe(shown);
});

test.each([
  ['es', 'abcñÑáéüoslr'],
  ['fr', 'aeéèçœŒtrs'],
  ['de', 'äöüÄßenstr'],
  ['el', 'αάβγσςΣΟόω'],
  ['uk', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюяЇ'],
  ['tr', 'ıiIİşğçak'],
  ['vi', 'aăâàáảãạềệôốơờưựđ'],
  ['hy', 'աբգԱԲդե'],
])('in %s, every word that is accepted is stored, planted and played', async (language, letters) => {
  const rules = await rulesOf(language);
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 2, maxLength: 8 }), fc.nat(), async (list, seed) => {
      const { puzzle } = await make(list.join('\n').normalize('NFD'), {
        language,
        untimed: true,
        board: '5x4',
      });
      expect((await read(writePuz(puzzle))).sound.puzzle).toEqual(puzzle);
      const { state, game } = playList(rules, rules.deal(puzzle, seed));
      const { found, missed } = checklistOf(state);
      expect([found.join(' / ').split(' / '), missed]).toEqual([expect.arrayContaining(puzzle.words), []]);
      expect(await judge(rules, puzzle, JSON.parse(JSON.stringify(game)))).toMatchObject({
        ok: true,
        division: 'Untimed',
      });
    }),
    { numRuns: 12 },
  );
});

test('año is not ano, with a language or without', async () => {
  const { puzzle } = await make('Palabra\naño\nano\nárbol\nMéxico', { language: 'ES_mx' });
  expect(puzzle).toMatchObject({ version: 2, language: 'es-MX', words: ['año', 'ano', 'árbol', 'México'] });
  const unnamed = (await make('casa\naño')).puzzle;
  expect((await rulesOf(unnamed.language)).deal(unnamed, 1).list.toSorted()).toEqual(['año', 'casa']);
});

test.each([
  ['ja', 'ねこです', /tiles cannot show the script of "ね"/],
  ['ar', 'كتاب', /tiles cannot show the script/],
  ['es', 'кошка', /no tile in the language "es"/],
  ['spanish', 'gato', /language's code, such as es/],
  ['xx', 'gato', /language's code/],
])('in %s, %s is refused', async (language, text, message) => {
  await expect(make(text, { language })).rejects.toThrow(message);
});

test.each([[{ language: 'de' }], [{ untimed: true }]])('%j needs a list', async (options) => {
  await expect(runMaker('words', undefined, options)).rejects.toThrow(/needs a list of words/);
  const { diagnostics } = await read(
    writePuz({ kind: 'words', version: 2, name: 'a', columns: 5, rows: 5, ...options }),
  );
  expect(diagnostics).toMatchObject([{ line: 6, message: expect.stringContaining('needs a list') }]);
});

test.each([
  [
    'es',
    'año niño casa hablaríamos disputa computadora pollo follaje cono retardo',
    'puta mierda gilipollas coño joder',
  ],
  [
    'fr',
    'été cœur maison retard dispute habite conte calcul chien unique',
    'putain merde salopes enculé connard',
  ],
])(
  'the dictionary of %s has its words, and a block list of its own',
  async (language, innocent, offensive) => {
    const rules = await rulesOf(language);
    const start = rules.deal({ kind: 'words', version: 2, name: 'a', columns: 11, rows: 7, language }, 1);
    const lexicon = rules.lexiconOf(start);
    const tiles = (text) => text.split(' ').map((word) => tilesOf(word, language));
    expect(tiles(innocent).filter((word) => lexicon.match(word) !== 'word' || rules.isBlocked(word))).toEqual(
      [],
    );
    expect(
      tiles(offensive).filter((word) => lexicon.match(word) === 'word' || !rules.isBlocked(word)),
    ).toEqual([]);
    expect([rules.isBlocked('shit'), (await rulesOf('en')).isBlocked(tiles(offensive)[1])]).toEqual([
      false,
      false,
    ]);
    expect(lexicon.match(lexicon.searchWord(start).word)).toBe('word');
  },
);

test('a language with no dictionary loads none, and draws its letters from the list', async () => {
  const rules = await loadWordsRules(() => expect.unreachable(), 'ru');
  const start = rules.deal((await make('кошка\nсобака', { language: 'ru' })).puzzle, 1);
  expect(start.letters).toMatch(/^[а-я]+$/);
  expect(['кошка', 'кош', 'кот'].map((text) => rules.lexiconOf(start).match(text))).toEqual([
    'word',
    'beginning',
    'none',
  ]);
});

test('an untimed game outlasts the clock, and cannot be passed off on a timed puzzle', async () => {
  const rules = await rulesOf('en');
  const { puzzle } = await make('quizzical\njukebox\ncat\ndog', { untimed: true });
  const start = rules.deal(puzzle, 3);
  const { state, game } = playList(rules, start);
  const late = { start, moves: game.moves.map((move) => ({ ...move, at: move.at * 100 })) };
  expect([rules.status(state), state.played.length]).toEqual(['won', 4]);
  expect(await judge(rules, puzzle, late)).toMatchObject({ ok: true });
  expect(await judge(rules, { ...puzzle, untimed: undefined }, late)).toMatchObject({ ok: false });
});

test('a language and untimed enter the identity only when present', () => {
  const puzzle = { columns: 5, rows: 5, words: ['cat'] };
  const essences = [{}, { language: 'fr' }, { untimed: true }].map((keys) =>
    JSON.stringify(kind.essence({ ...puzzle, ...keys }).values),
  );
  expect([essences[0], new Set(essences).size]).toEqual(['[5,5,null,["cat"]]', 3]);
});

test('a key of version 2 in a file that says 1 is refused, and needs no version line', async () => {
  const keys = 'name: a\ncolumns: 5\nrows: 5\nuntimed: Yes\nwords: cat\n';
  expect((await read(`kind: words\nversion: 1\n${keys}`)).diagnostics).toMatchObject([
    { line: 2, message: expect.stringContaining('"untimed" needs the line "version: 2"') },
  ]);
  expect((await read(`kind: words\n${keys}`)).sound.puzzle).toMatchObject({ version: 2, untimed: true });
});
