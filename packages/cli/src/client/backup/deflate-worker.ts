/** The entry of the thread that compresses small chunks. It answers each message with one, in order. */
import { parentPort } from 'node:worker_threads';
import { deflateSync, join, type Joined, split } from './deflate.ts';

parentPort?.on('message', (chunks: Joined) => {
  const deflated = join(split(chunks).map(deflateSync));
  parentPort?.postMessage(deflated, [deflated.bytes.buffer]);
});
