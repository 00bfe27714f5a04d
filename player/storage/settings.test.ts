// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { setting, sharedList } from './settings.ts';

const KEY = 'puzzle-tools/v1/example';

afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

test('a setting is stored once it changes, under the released key', () => {
  const limit = setting('example', 200);
  expect(localStorage.getItem(KEY)).toBeNull();
  limit.value = 30;
  expect(localStorage.getItem(KEY)).toBe('30');
  expect(setting('example', 200).value).toBe(30);
});

test.each(['{"cut sh', '"text"', 'null'])('a stored %s gives the fallback', (text) => {
  localStorage.setItem(KEY, text);
  expect(setting('example', 200).value).toBe(200);
});

test('without storage, a setting lasts for the visit', () => {
  vi.stubGlobal('localStorage', undefined);
  const limit = setting('example', 200);
  limit.value = 30;
  expect(limit.value).toBe(30);
});

test('a shared list follows other tabs', () => {
  const list = sharedList('example');
  localStorage.setItem(KEY, '["garden"]');
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  expect(list.value).toEqual(['garden']);
});
