// @vitest-environment happy-dom
import { beforeAll, expect, test } from 'vitest';
import { languageAmong } from '../../../schema/messages/languages.ts';
import { formatList, formatNumber } from './format.ts';
import { loadLanguage, loadPhrases } from './messages.ts';
import { translate } from './translate.ts';

beforeAll(async () => {
  await loadLanguage('es');
  await Promise.all([loadPhrases('problems'), loadPhrases('refusals')]);
});

test('the first of the browser’s languages that the player has is chosen, whatever its region', () => {
  expect(languageAmong(['ca-ES', 'es-MX', 'en'])).toBe('es');
  expect(languageAmong([undefined, '', 'ja'])).toBeUndefined();
  expect(languageAmong(['de', 'fr'], ['fr'])).toBe('fr');
});

test('a leaderboard’s stored English name is translated for display', () => {
  expect(translate('Easy · par 12')).toBe('Fácil · par 12');
  expect(translate('1,000 pieces, with rotation')).toBe('1000 piezas, con giro');
});

test('a user’s text inside a phrase stays as it is, and so does text that is no phrase', () => {
  expect(translate('There is no puzzle called "Easy {name} $&" here.')).toContain('«Easy {name} $&»');
  expect(translate('Easy does it')).toBe('Easy does it');
});

test('a refusal is found by its code, however the server words it', () => {
  const refusal = { code: 'serverError', values: { status: 502 } };
  expect(translate('Other words.', refusal)).toBe('El servidor ha respondido con el error 502.');
  expect(translate('Other words.', { code: 'fromNewerServer' })).toBe('Other words.');
});

test('days, numbers and lists are written as the language writes them', () => {
  expect(translate('This puzzle opens on 1 December 2026. Come back then!')).toContain(
    '1 de diciembre de 2026',
  );
  expect(formatNumber(12345.5)).toBe('12.345,5');
  expect(formatList(['Ana', 'Luis', 'Inés'])).toBe('Ana, Luis e Inés');
});
