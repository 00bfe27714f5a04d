// @vitest-environment happy-dom
import { render } from '@testing-library/preact';
import { beforeAll, expect, test } from 'vitest';
import { whyClosed } from '../../../schema/api/doors.ts';
import { coded, inFile } from '../../../schema/messages/coded.ts';
import { languageAmong } from '../../../schema/messages/languages.ts';
import { translateName } from '../../kinds/registry.ts';
import { formatList, formatNumber, loadLanguage, rich, say, t } from './messages.ts';

beforeAll(() => loadLanguage('es'));

test('the first of the browser’s languages that the player has is chosen, whatever its region', () => {
  expect(languageAmong(['ca-ES', 'es-MX', 'en'])).toBe('es');
  expect(languageAmong([undefined, '', 'ja'])).toBeUndefined();
  expect(languageAmong(['de', 'fr'], ['fr'])).toBe('fr');
});

test('a leaderboard’s stored English name is translated for display', () => {
  expect(translateName('Easy · par 12')).toBe('Fácil · par 12');
  expect(translateName('1000 pieces, with rotation')).toBe('1000 piezas, con giro');
  expect(translateName('Easy does it')).toBe('Easy does it');
});

test('a user’s text inside an error stays as it is, and an error inside another is translated too', () => {
  const reason = coded('noPuzzleCalled', { name: 'Easy {name} $&' });
  expect(say(inFile('a.puz', reason))).toMatch(/^a\.puz.*«Easy \{name\} \$&»/);
});

test('a refusal is found by its code, however the server words it', () => {
  const message = 'Other words.';
  expect(say({ code: 'serverError', values: { status: 502 }, message })).toBe(
    'El servidor ha respondido con el error 502.',
  );
  expect(say({ code: 'fromNewerServer', message })).toBe(message);
});

test('days, numbers and lists are written as the language writes them', () => {
  expect(say(whyClosed({ opens: '2026-12-01' }))).toContain('1 de diciembre de 2026');
  expect(formatNumber(12345.5)).toBe('12.345,5');
  expect(formatList(['Ana', 'Luis', 'Inés'])).toBe('Ana, Luis e Inés');
});

test.each([
  ['<b>Ana</b>', '<b>Ana</b>'],
  ['Ana\x01\x01script\x01alert(1)', 'Anascriptalert(1)'],
])('the author %j stays text inside a message’s tag', (author, shown) => {
  const { container } = render(rich(t.casual.from({ author })));
  const elements = [...container.querySelectorAll('*')];
  expect(elements.map(({ localName, textContent }) => [localName, textContent])).toEqual([['bdi', shown]]);
});
