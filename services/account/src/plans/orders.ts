import { randomInt } from 'node:crypto';
import {
  ApiError,
  formatOrderReference,
  ORDERS_PER_USER,
  type PaidPlanId,
  PLANS,
  REFERENCE_CODE_LENGTH,
} from '@holdfast/contracts';
import type { Updateable } from 'kysely';
import type { Payments } from '../settings.ts';
import type { OrderRow, PlanTables } from '../tables.ts';
import type { Change } from '../users/change.ts';
import { bestPlanCovered, givesCredit, isBelow, readCredit } from './credit.ts';
import { setPlan } from './set-plan.ts';

// A reference is copied by eye into another app, so no character here looks like another.
const ALPHABET = '23456789ACDEFHJKMNPQRTVWXY';

function newReference(): string {
  const code = Array.from({ length: REFERENCE_CODE_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length)));
  return formatOrderReference(code.join(''));
}

export function holdsOrders(payments: Payments, orders: readonly OrderRow[]): boolean {
  return payments !== null && (payments.held || orders.some(({ status }) => status === 'revoked'));
}

export function describeOrder({ id, reference, plan, amount, status, created_at }: OrderRow) {
  return { id, reference, plan, amount, status, createdAt: created_at.toISOString() };
}

/** `orders` is all that the user has. One that asks for the same again is reused. */
export async function placeOrder(
  { trx, user }: Change,
  orders: readonly OrderRow[],
  wanted: { plan: PaidPlanId; amount: number },
): Promise<OrderRow> {
  const held = orders.filter(({ status }) => status === 'held');
  const waiting = held.find(({ plan }) => plan === wanted.plan);
  if (waiting) return waiting;
  // A second order would ask again for money that has already been sent.
  if (held[0]) {
    const payment = `Your payment for ${PLANS[held[0].plan].name} is waiting for the operator.`;
    throw new ApiError('conflict', `${payment} Once it is confirmed, another plan costs only the difference.`);
  }
  let order = orders.find(
    ({ status, plan, amount }) => status === 'open' && plan === wanted.plan && amount === wanted.amount,
  );
  if (!order && orders.length >= ORDERS_PER_USER)
    throw new ApiError('conflict', `An account can make at most ${ORDERS_PER_USER} orders. Please contact support.`);
  while (!order) {
    order = await trx
      .insertInto('orders')
      .values({ user_id: user.id, reference: newReference(), ...wanted })
      .onConflict((conflict) => conflict.column('reference').doNothing())
      .returningAll()
      .executeTakeFirst();
  }
  return order;
}

/** The plan follows only when the order starts or stops counting, so checking a payment never undoes a cancellation. */
export async function updateOrder(
  change: Change,
  before: OrderRow,
  values: Updateable<PlanTables['orders']>,
): Promise<OrderRow> {
  const order = await change.trx
    .updateTable('orders')
    .set(values)
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (givesCredit(order) === givesCredit(before)) return order;
  const { credit, orders } = await readCredit(change.trx, change.user.id);
  const current = change.user.subscription_plan;
  // A revocation also took away any upgrade that rested on this order.
  const restored = before.status === 'revoked' ? orders.filter(givesCredit) : [];
  const wanted = restored.reduce((best, { plan }) => (isBelow(best, plan) ? plan : best), order.plan);
  const bought = bestPlanCovered(credit, wanted);
  if (!givesCredit(order)) await setPlan(change, bestPlanCovered(credit, current));
  else if (isBelow(current, bought)) await setPlan(change, bought);
  return order;
}
