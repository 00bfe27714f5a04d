import { expect, test } from 'vitest';
import { ALL_LANGUAGES } from '../../../../schema/messages/languages.ts';
import { sectionsOf } from './catalogue.ts';

const ENGLISH = { by: 'By {author}', keys: 'Press <kbd>N</kbd>' };

/** Every language is English, but for the German that is given. */
function withGerman(shell) {
  const files = ALL_LANGUAGES.map((tag) => [tag, { player: { shell: tag === 'de' ? shell : ENGLISH } }]);
  return sectionsOf(Object.fromEntries(files));
}

test('a translation may count what the English only names', () => {
  const [{ messages }] = withGerman({ ...ENGLISH, by: '{author, plural, one {# Autor} other {# Autoren}}' });
  expect(messages).toMatchObject([
    { key: 'by', values: ['author'], numbers: ['author'], hasTags: false },
    { key: 'keys', values: [], hasTags: true },
  ]);
});

test.each([
  [{ keys: ENGLISH.keys }, 'de.yaml: player.shell.by is missing.'],
  [{ ...ENGLISH, by: '' }, 'de.yaml: player.shell.by is missing.'],
  [{ ...ENGLISH, by: 'Von {autor}' }, 'player.shell.by has {autor}, but the English has {author}.'],
  [
    { ...ENGLISH, keys: 'Drück N' },
    'player.shell.keys has no value or tag, but the English has </kbd> <kbd>.',
  ],
  [{ ...ENGLISH, by: 'Von {author' }, 'player.shell.by cannot be read'],
  [{ ...ENGLISH, more: 'Mehr' }, 'player.shell.more is not in en.yaml.'],
])('%j fails the build', (german, fault) => {
  expect(() => withGerman(german)).toThrow(fault);
});
