/** A request that got no answer may have been carried out all the same. */
import { hasCode, HoldfastError, isOutage } from '@holdfast/contracts';

/** The first pause lets a request that is still under way finish. */
const PAUSES_MS = [1000, 2000, 4000, 8000];

export interface Change<Result> {
  send: () => Promise<Result>;
  /** Resolves to what the answer would have been, or to undefined if the change was not made. */
  findOut: () => Promise<Result | undefined>;
  /** What to tell the user if that cannot be learned. */
  ifUnknown: string;
  /** Which failures of `send` leave the outcome open. */
  isInDoubt?: (error: unknown) => boolean;
}

/** Rejects with `not-made` or `outcome-unknown`, unless the server has refused in its own words. */
export async function despiteLostAnswer<Result>(change: Change<Result>): Promise<Result> {
  const { send, findOut, ifUnknown, isInDoubt = isOutage } = change;
  let failure: unknown;
  try {
    return await send();
  } catch (error) {
    if (!isInDoubt(error)) throw error;
    failure = error;
  }
  for (const pause of PAUSES_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    let result: Result | undefined;
    try {
      result = await findOut();
    } catch (error) {
      if (isOutage(error)) continue;
      break;
    }
    if (result !== undefined) return result;
    if (!isOutage(failure) && !hasCode(failure, 'outcome-unknown')) throw failure;
    throw new HoldfastError('not-made', 'That did not go through, and nothing has changed. Please try again.');
  }
  throw new HoldfastError('outcome-unknown', ifUnknown);
}
