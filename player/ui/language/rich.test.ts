// @vitest-environment happy-dom
import { render } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { t } from './messages.ts';
import { rich } from './rich.ts';

test.each([
  ['<b>Ana</b>', '<b>Ana</b>'],
  ['Ana\x01\x01script\x01alert(1)', 'Anascriptalert(1)'],
])('the author %j stays text inside a message’s tag', (author, shown) => {
  const { container } = render(rich(t.casual.from({ author })));
  const elements = [...container.querySelectorAll('*')];
  expect(elements.map(({ localName, textContent }) => [localName, textContent])).toEqual([['bdi', shown]]);
});
