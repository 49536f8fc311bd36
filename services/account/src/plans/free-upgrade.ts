import { type PaidPlanId, PLANS } from '@holdfast/contracts';
import type { Payments } from '../settings.ts';

/** Whether this user can take a plan without paying: the server takes no payments, and its operator has not set a lower one. */
export function isFreeToTake(
  payments: Payments,
  user: { is_plan_assigned: boolean },
  credit: number,
  plan: PaidPlanId,
): boolean {
  return payments === null && (!user.is_plan_assigned || credit >= PLANS[plan].price);
}
