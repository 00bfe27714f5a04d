import { expect, test } from 'vitest';
import { reportOn } from './class.ts';

const game = (player, outcome = 'solved', progress = 100, missed = []) => ({
  player,
  puzzle: 0,
  outcome,
  progress,
  missed,
  milliseconds: 1,
  date: '',
});
const report = (games, names) => reportOn({ puzzles: [{ title: 'Sea', file: 'sea.puz' }], games }, names);
const NAMES = ['Ana López', 'Ben Ito', 'Ben Okafor', 'Jo Strauß', 'İlkay Şen', '王 芳'];

test.each([
  ['  ANA   lópez', 'Ana López'],
  ['analopez', 'Ana López'],
  ['Lopez, Ana', 'Ana López'],
  ['Ana', 'Ana López'],
  ['ben o.', 'Ben Okafor'],
  ['JO STRAUSS', 'Jo Strauß'],
  ['ilkay şen', 'İlkay Şen'],
  ['王芳', '王 芳'],
  ['Ben', undefined],
  ['Ana Smith', undefined],
  ['A', undefined],
  ['?', undefined],
])('%j is %j', (typed, name) => {
  const { pupils, unmatched } = report([game(typed)], NAMES);
  expect(pupils.find(({ games }) => games[0])?.name).toBe(name);
  expect(unmatched.map((row) => row.name)).toEqual(name ? [] : [typed]);
});

test("a pupil's best game counts, and a stranger's words do not", () => {
  const games = [
    game('ana lópez', 'left', 0, ['reef', 'sea lion', 'tide']),
    game('Ana', 'helped', 66, ['sea lion']),
    game('Ben Ito', 'lost', 33, ['sea lion', 'tide']),
    game('Batman', 'left', 0, ['reef']),
  ];
  expect(report(games, NAMES.slice(0, 3))).toMatchObject({
    pupils: [{ playedAs: ['Ana'], games: [{ outcome: 'helped' }] }, { playedAs: [] }, { games: [null] }],
    notStarted: ['Ben Okafor'],
    missedWords: [
      { word: 'sea lion', missedBy: 2, playedBy: 2 },
      { word: 'tide', missedBy: 1, playedBy: 2 },
    ],
  });
});

test('with no list, everyone who played has one row', () => {
  expect(report([game('Zoe'), game('bo'), game('ZOE ')]).pupils.map(({ name }) => name)).toEqual([
    'bo',
    'Zoe',
  ]);
});
