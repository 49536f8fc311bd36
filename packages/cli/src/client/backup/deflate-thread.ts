import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Bytes } from '@holdfast/crypto';
import { join, type Joined, split } from './deflate.ts';

// It keeps nothing, so a small heap only makes it free its buffers sooner.
const resourceLimits = { maxYoungGenerationSizeMb: 3 };

/** Starts a thread that compresses lists of chunks in turn. It keeps the process alive only while it has work. */
export function startDeflateThread(entry = new URL('./deflate-worker.js', import.meta.url)) {
  const worker = new Worker(entry, { resourceLimits });
  const answers = on(worker, 'message', { close: ['exit'] }) as AsyncIterator<[Joined]>;
  let waiting = 0;
  return async (chunks: readonly Bytes[]): Promise<Bytes[]> => {
    const joined = join(chunks);
    worker.postMessage(joined, [joined.bytes.buffer]);
    if (waiting++ === 0) worker.ref();
    const answer = await answers.next().finally(() => {
      if (--waiting === 0) worker.unref();
    });
    if (answer.done) throw new Error('The thread that compresses has stopped.');
    return split(answer.value[0]);
  };
}
