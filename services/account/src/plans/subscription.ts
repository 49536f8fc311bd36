import { ApiError, type PaidPlanId, type PlanId, planLeftAfterCancelling, PLANS } from '@holdfast/contracts';
import type { Payments } from '../settings.ts';
import type { OrderRow } from '../tables.ts';
import type { Change } from '../users/change.ts';
import { amountDue, grantCredit, isBelow, readCredit } from './credit.ts';
import { holdsOrders, placeOrder, updateOrder } from './orders.ts';
import { setPlan } from './set-plan.ts';

/** Resolves to the order to pay, or to null once the plan is active. Also called for a new account's plan. */
export async function choosePlan(change: Change, payments: Payments, plan: PlanId): Promise<OrderRow | null> {
  const current = change.user.subscription_plan;
  if (plan === current) return null;
  // Only unsubscribing takes anything away, so a stale page cannot sign devices out.
  if (plan === 'none' || isBelow(plan, current))
    throw new ApiError('conflict', `Your ${PLANS[current].name} plan already has everything in ${PLANS[plan].name}.`);
  const { credit, orders } = await readCredit(change.trx, change.user.id);
  const amount = amountDue(plan, credit);
  if (amount > 0 && payments) return placeOrder(change, orders, { plan, amount });
  if (amount > 0 && change.user.is_plan_assigned)
    throw new ApiError('conflict', `This server’s operator has set your plan. Ask them for ${PLANS[plan].name}.`);
  if (amount > 0) await grantCredit(change, amount);
  await setPlan(change, plan);
  return null;
}

export async function claimOrder(change: Change, payments: Payments, id: string): Promise<OrderRow> {
  const { orders } = await readCredit(change.trx, change.user.id);
  const order = orders.find((each) => each.id === id);
  if (!order) throw new ApiError('not-found', 'You have no such order.');
  if (order.status === 'revoked')
    throw new ApiError('conflict', 'The operator revoked this order. If you paid it, please contact support.');
  if (order.status !== 'open') return order;
  const status = holdsOrders(payments, orders) ? 'held' : 'claimed';
  return updateOrder(change, order, { status, claimed_at: new Date() });
}

export async function cancelPlan(change: Change, plan: PaidPlanId): Promise<string> {
  const { name } = PLANS[plan];
  if (plan !== change.user.subscription_plan) throw new ApiError('conflict', `${name} is not your active plan.`);
  const left = planLeftAfterCancelling(plan);
  await setPlan(change, left);
  const kept = left === 'none' ? 'You can still open, copy and export your vault.' : `You keep ${PLANS[left].name}.`;
  return `Your ${name} subscription has ended. ${kept}`;
}
