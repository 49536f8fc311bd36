/** A request whose response was lost may still have been carried out. */
import { hasCode, HoldfastError, isOutage } from '@holdfast/contracts';

/** The first pause lets a request that is still under way finish. */
const PAUSES_MS = [1000, 2000, 4000, 8000];

export interface Change<Result> {
  send: () => Promise<Result>;
  /** Resolves to what the answer would have been, or to undefined if the change was not made. */
  checkOutcome: () => Promise<Result | undefined>;
  /** The message for when the outcome cannot be learned. */
  unknownMessage: string;
  /** Whether the change may have been made although `send` failed with this error. */
  isOutcomeUnknown?: (error: unknown) => boolean;
}

/** Rejects with `not-made` or `outcome-unknown`, or with the server's own error if it refused the change. */
export async function sendAndConfirm<Result>(change: Change<Result>): Promise<Result> {
  const { send, checkOutcome, unknownMessage, isOutcomeUnknown = isOutage } = change;
  let failure: unknown;
  try {
    return await send();
  } catch (error) {
    if (!isOutcomeUnknown(error)) throw error;
    failure = error;
  }
  for (const pause of PAUSES_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    let result: Result | undefined;
    try {
      result = await checkOutcome();
    } catch (error) {
      if (isOutage(error)) continue;
      break;
    }
    if (result !== undefined) return result;
    if (!isOutage(failure) && !hasCode(failure, 'outcome-unknown')) throw failure;
    throw new HoldfastError('not-made', 'That did not go through, and nothing has changed. Please try again.');
  }
  throw new HoldfastError('outcome-unknown', unknownMessage);
}
