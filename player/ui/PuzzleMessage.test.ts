import { expect, test } from 'vitest';
import { Linked } from './PuzzleMessage.tsx';

const partsOf = (text) => Linked({ text }).props.children;

test.each([
  ['See https://example.org/a?b=1&c=2#d.', ['https://example.org/a?b=1&c=2#d']],
  ['(at http://example.org/x), or WWW.example.org!', ['http://example.org/x', 'https://WWW.example.org']],
  ['„https://de.example.org/wiki/Eiche_(Baum)“…', ['https://de.example.org/wiki/Eiche_(Baum)']],
  ['<a href="https://example.org">', ['https://example.org']],
  ['javascript:alert(1) data:text/html,x file:///a ana@www.example.org awww.cute https:// www.', []],
])('in %j, only %j can be tapped, and no text is lost', (text, links) => {
  const parts = partsOf(text);
  expect(parts.flatMap((part) => part.props?.href ?? [])).toEqual(links);
  expect(parts.map((part) => part.props?.children ?? part).join('')).toBe(text);
});
