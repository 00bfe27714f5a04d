import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readBlockedEntries } from '../../tools/dev/build/word-sources.ts';
import { readAsset } from '../../tools/system/read-asset.ts';
import { rules, sourceWords } from '../kinds/words/testing/games.ts';
import { loadDictionary } from './dictionary.ts';
import { ENGLISH } from './letters.ts';
import { matchIn, packTrie, unpackTrie } from './trie.ts';

const { trie, isBlocked } = await loadDictionary(readAsset);
const accepts = (word) => matchIn(trie, word) === 'word';
const words = (text) => text.trim().split(/\s+/);

test('every source word is accepted, unless the block list names it', async () => {
  const blocked = new RegExp(`^(${(await readBlockedEntries()).join('|').replaceAll('*', '.*')})$`);
  expect(sourceWords.length).toBeGreaterThan(112_000);
  expect(sourceWords.filter((word) => accepts(word) === blocked.test(word))).toEqual([]);
});

test('US, Canadian, accented and hacker words are in', () => {
  expect(
    words('color colour cafe jalapeno foobar grokked segfault').filter((word) => !accepts(word)),
  ).toEqual([]);
});

test('names, abbreviations, British spellings and short words are out', () => {
  expect(words('london linux khz oked ftp dkl organise dont at').filter(accepts)).toEqual([]);
});

test('slurs and obscenities are blocked with their inflections, in SCOWL or not', () => {
  const offensive = words(`fuck fucking fuckwit clusterfucks shit shitters cunts cunting niggers faggots
    kikes spicks japs pakis trannies wetbacks retarded sluts bitchiest whores wankers assholes`);
  expect(offensive.filter((word) => accepts(word) || !isBlocked(word))).toEqual([]);
});

test('innocent words stay', () => {
  const innocent = words(`banana church assassin class bass cockpit cocktail peacock raccoon spice spiced
    grape scrap therapist title mishit swanky sniggle niggle retardant gay lesbian black flange analysis`);
  expect(innocent.filter((word) => !accepts(word) || isBlocked(word))).toEqual([]);
  expect(words('scunthorpe niger nigeria pakistan japan essex uranus dickinson').filter(isBlocked)).toEqual(
    [],
  );
});

test.each([
  ['words.trie', 'd81bf485d244'],
  ['words-es.trie', 'aa661bb6bc7c'],
  ['words-fr.trie', 'e5199e1223f1'],
])('a change to %s comes with a new version of the rules', async (name, pinned) => {
  const hash = createHash('sha256')
    .update(inflateSync(await readAsset(name)))
    .digest('hex')
    .slice(0, 12);
  // The same moves can score differently with other words: raise the version, then pin the new hash.
  expect([rules.version, hash]).toEqual([1, pinned]);
});

test('Spanish words are blocked with their prefixes, and their look-alikes are not', async () => {
  const spanish = await loadDictionary(readAsset, 'es');
  const offensive = words(
    'amariconado amariconarse apendejado encabronar emputecer encojonado ahuevonado enculado',
  );
  expect(offensive.filter((word) => !spanish.isBlocked(word))).toEqual([]);
  expect(
    words('tamarices mariquita disputa reputacion enculpar agitan judias zorro').filter(spanish.isBlocked),
  ).toEqual([]);
});

test.each([
  ['en', 'planet house quiet', 'murder sexy quoin'],
  ['es', 'casa arboles niño', 'matar ano zaquizami'],
  ['fr', 'maison bateaux ete', 'tuer sexe ziggourat'],
])('in %s only common, harmless words may be named', async (language, named, unnamed) => {
  const { trie, common } = await loadDictionary(readAsset, language);
  const among = (some, text) =>
    words(text)
      .filter((word) => matchIn(some, word) === 'word')
      .join(' ');
  expect([among(common, named), among(trie, unnamed), among(common, unnamed)]).toEqual([named, unnamed, '']);
});

test('a damaged or newer file is named', async () => {
  const cutShort = (await readAsset('words.trie')).subarray(0, 50_000);
  for (const file of [cutShort, strToU8('<!doctype html>'), deflateSync(strToU8('{"version":3}\n'))]) {
    await expect(loadDictionary(async () => file)).rejects.toThrow('words.trie, is damaged');
  }
});

test('a trie holds exactly the words that went in', () => {
  const word = fc.stringMatching(/^[abz]{1,5}$/);
  fc.assert(
    fc.property(fc.array(word), word, (list, text) => {
      const begins = list.some((entry) => entry.startsWith(text)) ? 'beginning' : 'none';
      expect(matchIn(unpackTrie(packTrie(list, ENGLISH), ENGLISH), text)).toBe(
        list.includes(text) ? 'word' : begins,
      );
    }),
  );
});
