import type { IncomingMessage } from 'node:http';
import { ApiError, LIMITS } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';

const TICK_SECONDS = 5;
/** Node has one time limit for all requests, and only files need so long. */
const JSON_SECONDS = 120;

const tooSlow = (why: string) => new ApiError('too-slow', `${why} Check your connection and try again.`);

/**
 * Calls `onSlow` if a body stalls or only trickles. It counts ticks and not the clock, so that a sender is not blamed
 * for a time when this process was too busy to read.
 */
export function watchForSlowBody(request: IncomingMessage, isFile: boolean, onSlow: (refusal: ApiError) => void): void {
  const { socket } = request;
  let [seconds, lastProgress] = [0, { seconds: 0, bytes: socket.bytesRead }];

  function checkProgress(): ApiError | undefined {
    seconds += TICK_SECONDS;
    // A full buffer means that a service is slow to read, and the sender is waiting for it.
    const isBackpressured = request.readableLength >= request.readableHighWaterMark;
    if (isBackpressured || socket.bytesRead - lastProgress.bytes >= LIMITS.stallBytes)
      lastProgress = { seconds, bytes: socket.bytesRead };
    if (seconds - lastProgress.seconds >= LIMITS.stallSeconds)
      return tooSlow(
        `Less than ${formatBytes(LIMITS.stallBytes, { binary: true })} of the request came in ${LIMITS.stallSeconds} seconds.`,
      );
    if (!isFile && seconds >= JSON_SECONDS)
      return tooSlow(`The request took over the limit of ${JSON_SECONDS} seconds.`);
    return undefined;
  }

  const timer = setInterval(() => {
    const isOver = request.complete || socket.destroyed;
    const refusal = isOver ? undefined : checkProgress();
    if (isOver || refusal) stop();
    if (refusal) onSlow(refusal);
  }, TICK_SECONDS * 1000).unref();
  function stop(): void {
    clearInterval(timer);
  }
  request.once('end', stop);
}
