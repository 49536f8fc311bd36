import { HoldfastError } from '@holdfast/contracts';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { sendAndConfirm } from './send-and-confirm.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const failing = (code) => () => Promise.reject(new HoldfastError(code, code));

async function outcomeOf(send, checkOutcome, more) {
  const outcome = sendAndConfirm({ send, checkOutcome, unknownMessage: 'Unknown.', ...more }).catch(({ code }) => code);
  await vi.runAllTimersAsync();
  return outcome;
}

it('takes the server’s own refusal as final', async () => {
  expect(await outcomeOf(failing('wrong-code'), async () => 'made')).toBe('wrong-code');
});

it('asks again until the server can say that the change was made', async () => {
  const checkOutcome = vi.fn().mockImplementationOnce(failing('unreachable')).mockResolvedValue('made');
  expect(await outcomeOf(failing('unreachable'), checkOutcome)).toBe('made');
});

it('says that nothing changed only when it knows', async () => {
  expect(await outcomeOf(failing('internal'), async () => undefined)).toBe('not-made');
  expect(await outcomeOf(failing('unreachable'), failing('unreachable'))).toBe('outcome-unknown');
  expect(await outcomeOf(failing('unreachable'), failing('rate-limited'))).toBe('outcome-unknown');
});

it('keeps a refusal that turns out to have no earlier attempt behind it', async () => {
  expect(await outcomeOf(failing('conflict'), async () => undefined, { isOutcomeUnknown: () => true })).toBe(
    'conflict',
  );
});
