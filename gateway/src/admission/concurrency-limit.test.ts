import { setImmediate as settle } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createConcurrencyLimit } from './concurrency-limit.ts';

it('queues a burst behind itself, and nobody else behind it', async () => {
  const [limitConcurrency, started, ends] = [createConcurrencyLimit(2), [], []];
  for (const name of ['a', 'a', 'a', 'a', 'b']) {
    const work = () => new Promise((_, fail) => started.push(name) && ends.push(fail));
    limitConcurrency(name, work).catch(() => undefined);
  }
  await settle();
  expect(started).toEqual(['a', 'a', 'b']);
  ends[0](new Error('Failed'));
  await settle();
  expect(started).toEqual(['a', 'a', 'b', 'a']);
});
