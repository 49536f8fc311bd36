import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { currentRequestId, withRequestId } from '../request-id.ts';
import { batched } from './batch.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each batch runs until the test ends it. */
function doubler(maxSize = 10) {
  const batches = [];
  const double = batched(
    maxSize,
    (inputs) =>
      new Promise((resolve, fail) => {
        batches.push({ inputs, requestId: currentRequestId(), fail, end: () => resolve(inputs.map((n) => n * 2)) });
      }),
  );
  return { double, batches, started: () => vi.advanceTimersByTimeAsync(1).then(() => batches.map((b) => b.inputs)) };
}

it('serves calls that come together in batches of a bounded size, each with its own answer', async () => {
  const { double, batches, started } = doubler(2);
  const answers = withRequestId('first', () => Promise.all([1, 2, 3].map(double)));
  expect(await started()).toEqual([[1, 2], [3]]);
  for (const { end } of batches) end();
  expect(await answers).toEqual([2, 4, 6]);
  expect(batches[0].requestId).toBeUndefined();
});

it('keeps later calls for the next batch, which a failure does not touch', async () => {
  const { double, batches, started } = doubler();
  const first = double(1).catch((error) => error.message);
  await started();
  const later = Promise.all([1, 2].map(double));
  expect(await started()).toEqual([[1]]);
  batches[0].fail(new Error('lost'));
  expect(await first).toBe('lost');
  expect(await started()).toEqual([[1], [1, 2]]);
  batches[1].end();
  expect(await later).toEqual([2, 4]);
});

it('does not wait long for a batch that hangs', async () => {
  const { double, batches, started } = doubler();
  void double(1);
  await started();
  const later = double(2);
  await vi.advanceTimersByTimeAsync(100);
  batches[1].end();
  expect(await later).toBe(4);
});
