import { expect, it } from 'vitest';
import { startDeflateThread } from './deflate-thread.ts';

it('fails every caller, and keeps none waiting, once its thread has thrown', async () => {
  const deflate = startDeflateThread(new URL('data:text/javascript,throw new Error("No memory")'));
  const outcomes = await Promise.allSettled([deflate([Uint8Array.of(1)]), deflate([Uint8Array.of(2)])]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual([
    'No memory',
    'The thread that compresses has stopped.',
  ]);
  await expect(deflate([Uint8Array.of(3)])).rejects.toThrow('has stopped');
});
