import { HoldfastError } from '@holdfast/contracts';

/** `asking` means that a prompt is showing. */
export type FillOutcome = 'filled' | 'asking' | 'no-form';

export function requireFilled(outcome: FillOutcome): void {
  if (outcome !== 'no-form') return;
  throw new HoldfastError('no-form', 'Holdfast found no field here that it can fill. Copy from the item instead.');
}
