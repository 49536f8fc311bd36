import { afterEach, expect, it, vi } from 'vitest';
import { inBackground } from './background.ts';

const HOUR_MS = 3_600_000;

afterEach(() => vi.useRealTimers());

it('runs once for a burst of requests, again hourly despite a failure, and never after the signal', async () => {
  vi.useFakeTimers();
  const [closing, work] = [new AbortController(), vi.fn(() => Promise.reject(new Error('Offline')))];
  const request = inBackground(closing.signal, work);
  request();
  request();
  await vi.advanceTimersByTimeAsync(1000);
  expect(work).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(HOUR_MS);
  expect(work).toHaveBeenCalledTimes(2);

  request();
  closing.abort();
  await vi.advanceTimersByTimeAsync(2 * HOUR_MS);
  expect([work.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0]);
});
