// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepRefreshing, onRefresh, refreshLater } from './refresh.ts';

function listen() {
  vi.useFakeTimers({ now: new Date(2030, 11, 1, 23, 0) });
  const listener = vi.fn();
  onTestFinished(onRefresh(listener));
  onTestFinished(() => void vi.useRealTimers());
  return listener;
}

test('a page that is left open refreshes once, at midnight', () => {
  const listener = listen();
  keepRefreshing();
  vi.advanceTimersByTime(59 * 60_000);
  expect(listener).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60 * 60_000);
  expect(listener).toHaveBeenCalledOnce();
});

test('failures share one retry, which waits longer each time, up to half a minute', () => {
  const listener = listen();
  const waits = [1, 2, 3, 4, 5, 6].map(() => {
    const start = Date.now();
    refreshLater();
    refreshLater();
    vi.runAllTimers();
    return Date.now() - start;
  });
  expect([waits, listener.mock.calls.length]).toEqual([[2000, 4000, 8000, 16_000, 30_000, 30_000], 6]);
});
