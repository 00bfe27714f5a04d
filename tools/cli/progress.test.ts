import { expect, onTestFinished, test, vi } from 'vitest';
import { progressBar } from './progress.ts';

/** What a terminal would show after each step. */
function watch(total, terminal) {
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => vi.unstubAllEnvs());
  let screen = '';
  const write = (text) => {
    screen = text === '\r\x1b[K' ? screen.replace(/.*$/, '') : screen + text;
  };
  const bar = progressBar({ write, ...terminal });
  bar.show({ done: 0, total });
  bar.hide();
  write('Made a\n');
  bar.show({ done: 1, total });
  const during = screen;
  bar.hide();
  return [during, screen];
}

test('the bar stays below what is printed, fits the terminal, and leaves at the end', () => {
  expect(watch(2, { isTTY: true, columns: 15 })).toEqual(['Made a\n█████░░░░░ 1/2', 'Made a\n']);
});

test('there is no bar in a pipe, or for a single puzzle', () => {
  expect(watch(2, { isTTY: false })[0]).toBe('Made a\n');
  expect(watch(1, { isTTY: true })[0]).toBe('Made a\n');
});
