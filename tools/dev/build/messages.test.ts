import { expect, test } from 'vitest';
import { catalogueOf } from './messages.ts';

const everywhere = (text) => ({ en: text, es: text, fr: text, de: text });
const withGerman = (english, de) =>
  catalogueOf({ 'messages/shell.yaml': { by: { ...everywhere(english), de } } });

test('a translation may count what the English only names', () => {
  const german = '{author, plural, one {# Autor} other {# Autoren}}';
  expect(withGerman('By {author}', german).shell.by.de).toBe(german);
});

test.each([
  ['By {author}', undefined, 'messages/shell.yaml: by: de is missing.'],
  ['By {author}', '', 'de is missing.'],
  ['By {author}', 'Von {autor}', 'de has {autor}, but en has {author}.'],
  ['Press <kbd>N</kbd>', 'Drück N', 'de has no value or tag, but en has </kbd> <kbd>.'],
  ['By {author}', 'Von {author', 'de cannot be read'],
])('%j with the German %j fails the build', (english, german, fault) => {
  expect(() => withGerman(english, german)).toThrow(fault);
});

test('all errors share one set of codes', () => {
  const files = {
    'messages/errors/a.yaml': { full: everywhere('Full') },
    'toy/messages/errors.yaml': { gone: everywhere('Gone') },
  };
  expect(Object.keys(catalogueOf(files).errors)).toEqual(['full', 'gone']);
  expect(() => catalogueOf({ ...files, 'messages/errors/b.yaml': { gone: everywhere('Away') } })).toThrow(
    'has this key',
  );
});
