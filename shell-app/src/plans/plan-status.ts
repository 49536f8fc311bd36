import { type Order, type PaidPlanId, PLANS, type Subscription } from '@holdfast/contracts';

/** A plan's status for a user, which decides what its card and its row offer. */
export type PlanStatus = 'active' | 'included' | 'withheld' | 'held' | 'ordered' | 'resume' | 'upgrade' | 'subscribe';

/** The order that taking up this plan would lead to. An open one is stale if it is for another amount, or while any payment waits for the operator. */
export function pendingOrder({ orders, plans }: Subscription, plan: PaidPlanId): Order | undefined {
  const { due } = plans[plan];
  const forPlan = due > 0 ? orders.filter((order) => order.plan === plan) : [];
  if (orders.some(({ status }) => status === 'held')) return forPlan.find(({ status }) => status === 'held');
  return forPlan.find(({ status, amount }) => status === 'open' && amount === due);
}

export function planStatus(subscription: Subscription, plan: PaidPlanId): PlanStatus {
  const { due, subscribedAt } = subscription.plans[plan];
  if (plan === subscription.plan) return 'active';
  if (PLANS[plan].price < PLANS[subscription.plan].price) return 'included';
  if (subscription.withheld.includes(plan)) return 'withheld';
  const order = pendingOrder(subscription, plan);
  if (order) return order.status === 'held' ? 'held' : 'ordered';
  if (due === 0 && subscribedAt) return 'resume';
  return subscription.plan === 'none' ? 'subscribe' : 'upgrade';
}

export const askFor = (plan: PaidPlanId) => `Ask whoever runs this server for ${PLANS[plan].name}.`;

/** One sentence on what it would take to have a plan that is not the active one. */
export function describeCost(subscription: Subscription, plan: PaidPlanId): string {
  const { due } = subscription.plans[plan];
  const status = planStatus(subscription, plan);
  if (status === 'included') return `${PLANS[subscription.plan].name} has everything in it.`;
  if (status === 'withheld') return askFor(plan);
  if (status === 'held') return 'Your payment is waiting for the operator.';
  if (due === 0) return status === 'resume' ? 'Free to resume.' : 'Nothing to pay.';
  return due < PLANS[plan].price ? `$${due} to pay, after your $${subscription.credit} credit.` : `$${due} to pay.`;
}
