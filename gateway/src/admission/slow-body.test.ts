import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { watchForSlowBody } from './slow-body.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** When and why a body is given up in its first five minutes, if `sent` gives its bytes in each second. */
function outcome(sent, { isFile = true, readableLength = 0 } = {}) {
  const socket = { bytesRead: 0 };
  const request = Object.assign(new EventEmitter(), { socket, readableLength, readableHighWaterMark: 16_384 });
  let refusal;
  watchForSlowBody(request, isFile, (error) => (refusal = error));
  for (let second = 1; second <= 300; second++) {
    socket.bytesRead += sent(second);
    vi.advanceTimersByTime(1000);
    if (refusal) return `${second}: ${refusal.message}`;
  }
  request.emit('end');
  expect(vi.getTimerCount()).toBe(0);
  return 'kept';
}

it('gives up on a body that stops, or only trickles', () => {
  expect(outcome((second) => (second <= 10 ? 1e6 : 0))).toMatch(/^30: Less than 16 KiB .* in 20 seconds/);
  expect(outcome(() => 100)).toMatch(/^20: /);
});

it('keeps a file on a slow link, on one that pauses, and while its service is slow to read', () => {
  expect(outcome(() => 2000)).toBe('kept');
  expect(outcome((second) => (second % 15 === 0 ? 50_000 : 0))).toBe('kept');
  expect(outcome(() => 0, { readableLength: 65_536 })).toBe('kept');
});

it('gives JSON two minutes in all', () => {
  expect(outcome(() => 2000, { isFile: false })).toMatch(/^120: .*limit of 120 seconds/);
});
