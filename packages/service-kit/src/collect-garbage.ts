import v8 from 'node:v8';
import vm from 'node:vm';

const DELAY_MS = 1000;
const STREAMED_BYTES = 4 * 1024 * 1024;
let timer: NodeJS.Timeout | undefined;
let gc: NodeJS.GCFunction | undefined;
let streamed = 0;

function collector(): NodeJS.GCFunction {
  if (!gc) v8.setFlagsFromString('--expose-gc');
  return (gc ??= vm.runInNewContext('gc') as NodeJS.GCFunction);
}

/** For after a very large buffer has been dropped, which V8 may otherwise keep for minutes. At most once a second. */
export function collectGarbageSoon(): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    collector()();
  }, DELAY_MS).unref();
}

/**
 * Each piece of a streamed body is a new buffer. Left to pile up, they make V8 mark the whole heap every 30 MB or so.
 * Collecting only young objects, sooner, frees them for a small part of that cost.
 */
export function countStreamedBytes(length: number): void {
  streamed += length;
  if (streamed < STREAMED_BYTES) return;
  streamed = 0;
  collector()({ type: 'minor' });
}
