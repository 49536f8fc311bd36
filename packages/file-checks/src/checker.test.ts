import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { openChecker } from './checker.ts';
import { nodeThreads } from './node/threads.ts';

const RULES = Object.entries({
  'ours.yar': 'rule Marker {\r\n meta: severity = "Medium"\r\n strings: $ = "a marker"\r\n condition: all of them }',
  'never.yara': 'global rule never { condition: false }',
  'endless.yar': 'rule endless { condition: file_name == "endless" and for all i in (0..0x7fffffffffff) : (i >= 0) }',
}).map(([name, source]) => ({ name, source }));

const file = (path, text = 'Here is a marker.', isPrivate = false) => ({
  path,
  contents: new TextEncoder().encode(text.padEnd(1000)),
  isPrivate,
});
const notScanned = (reason) => ({ verdict: 'not-scanned', reason });
const checker = openChecker({ ...nodeThreads, cores: 1 }, RULES);

afterEach(() => vi.useRealTimers());
afterAll(checker.close);

/** Threads that answer each task as `reply` says, or never if it says nothing. */
const scripted = (reply) => ({
  cores: 1,
  start: (onResult) => ({ terminate: () => undefined, postMessage: (task) => reply(task) && onResult(reply(task)) }),
});

it('uses the operator’s rules, each file apart from the others', async () => {
  expect(await checker.check(file('a.txt'))).toMatchObject({ threatName: 'Marker', severity: 'medium' });
  expect(await checker.check(file('a.txt', 'Nothing'))).toEqual({ verdict: 'clean' });
});

it('never lets those rules read our own files, and does not call them clean', async () => {
  expect(await checker.check(file('a.txt', 'Holdfast Recovery Kit, a marker'))).toEqual(notScanned('private'));
  expect(await checker.check(file('a.txt', 'a marker', true))).toEqual(notScanned('private'));
  const disguised = file('a.pdf', '\x7fELF Holdfast Recovery Kit');
  expect(await checker.check(disguised)).toMatchObject({ threatName: 'Disguised-Program' });
});

it('gives up on a file after 25 seconds, and goes on', async () => {
  await checker.check(file('a.txt'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const outcome = checker.check(file('endless'));
  await vi.advanceTimersByTimeAsync(25_000);
  expect(await outcome).toEqual(notScanned('slow'));
  vi.useRealTimers();
  expect((await checker.check(file('a.txt'))).verdict).toBe('threat');
});

it('neither passes nor uploads a file on which its thread crashed', async () => {
  const crashing = openChecker(
    scripted(({ kind }) => ({ kind: kind === 'start' ? 'ready' : 'failed' })),
    [],
  );
  expect(await crashing.check(file('a'))).toEqual(notScanned('failed'));
  expect(await crashing.screen(file('a'))).toBe('failed');
});

it('fails as a whole if its threads cannot start, and stops waiting when it is closed', async () => {
  const broken = openChecker(
    scripted(() => ({ kind: 'failed' })),
    [],
  );
  await expect(broken.check(file('a'))).rejects.toThrow('could not start on this device');
  const silent = openChecker(
    scripted(() => undefined),
    [],
  );
  const starting = silent.start();
  silent.close();
  await expect(starting).rejects.toMatchObject({ code: 'cancelled' });
});
