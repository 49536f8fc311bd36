import { HoldfastError } from '@holdfast/contracts';
import { expect, test, vi } from 'vitest';
import { type ActionState, createActionRunner } from './action.ts';

function setUp() {
  const view = { state: { isBusy: false } as ActionState, isMounted: true };
  const toast = vi.fn();
  const run = createActionRunner({ setState: (state) => (view.state = state), toast, isMounted: () => view.isMounted });
  return { view, toast, run };
}

/** Work that runs until the test ends it. */
function slowWork() {
  let finish!: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  return { work: vi.fn(() => finished), finish };
}

const refused = () => Promise.reject(new HoldfastError('refused', 'The vault is full.'));
const newCallbacks = () => ({ onSuccess: vi.fn(), onError: vi.fn(), onSettled: vi.fn() });

test('a plan’s refusal names the upgrade, until the next run', async () => {
  const { view, toast, run } = setUp();
  const error = new HoldfastError('plan-required', 'This needs Complete.', { plan: 'complete' });
  await run(() => Promise.reject(error), { errorToast: { title: 'Scan Failed', description: 'Try again.' } });
  expect(view.state.upgradeTo).toBe('complete');
  expect(toast).toHaveBeenCalledWith({
    title: 'Scan Failed',
    description: error.message,
    upgradeTo: 'complete',
    destructive: true,
  });
  await run(refused, {});
  expect(view.state.upgradeTo).toBeUndefined();
});

test('a second press is ignored until the first has ended', async () => {
  const { view, run } = setUp();
  const { work, finish } = slowWork();
  const ignored = newCallbacks();
  const first = run(work, {});
  await run(work, {}, ignored);
  expect(work).toHaveBeenCalledOnce();
  expect(ignored.onSettled).not.toHaveBeenCalled();
  expect(view.state).toEqual({ isBusy: true });

  finish();
  await first;
  expect(view.state).toEqual({ isBusy: false });
  await run(work, {});
  expect(work).toHaveBeenCalledTimes(2);
});

test('a concurrent action runs every call, and is busy until the last has ended', async () => {
  const { view, run } = setUp();
  const { work, finish } = slowWork();
  const slow = newCallbacks();
  const first = run(work, { concurrent: true }, slow);
  await run(refused, { concurrent: true });
  expect(view.state).toEqual({ isBusy: true, failure: 'The vault is full.' });

  finish();
  await first;
  expect(view.state).toEqual({ isBusy: false, failure: 'The vault is full.' });
  expect(slow.onSuccess).toHaveBeenCalledOnce();
});

test('a failure shows its message until the retry starts', async () => {
  const { view, toast, run } = setUp();
  const callbacks = newCallbacks();
  await run(refused, { fallback: 'Not saved.' }, callbacks);
  expect(view.state).toEqual({ isBusy: false, failure: 'The vault is full.' });
  expect(callbacks.onError).toHaveBeenCalledExactlyOnceWith('The vault is full.');
  expect(callbacks.onSuccess).not.toHaveBeenCalled();
  expect(callbacks.onSettled).toHaveBeenCalledOnce();
  expect(toast).not.toHaveBeenCalled();

  const retry = run(async () => undefined, {});
  expect(view.state).toEqual({ isBusy: true });
  await retry;
  expect(view.state).toEqual({ isBusy: false });
});

test('an unexpected error shows the fallback and never its own text, even if thrown before any await', async () => {
  const { view, run } = setUp();
  const work = () => {
    throw new SyntaxError('"hunter2" is not valid JSON');
  };
  await run(work, { fallback: 'Not saved.' });
  expect(view.state).toEqual({ isBusy: false, failure: 'Not saved.' });
});

test.each([
  [{ title: 'Error' }, 'The vault is full.'],
  [{ title: 'Error', description: 'Failed to add password.' }, 'Failed to add password.'],
])('the error toast %o says "%s"', async (errorToast, description) => {
  const { toast, run } = setUp();
  await run(refused, { errorToast });
  expect(toast).toHaveBeenCalledExactlyOnceWith({ title: 'Error', description, destructive: true });
});

test('after unmounting, a failure still has its toast but no callback runs', async () => {
  const { view, toast, run } = setUp();
  const callbacks = newCallbacks();
  const running = run(refused, { errorToast: { title: 'Error' } }, callbacks);
  view.isMounted = false;
  await running;
  expect(toast).toHaveBeenCalledOnce();
  for (const callback of Object.values(callbacks)) expect(callback).not.toHaveBeenCalled();
});
