import { PLAN_IDS, type PlanId, PLANS } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { AccountTables, OrderRow } from '../tables.ts';
import type { Change } from '../users/change.ts';

export const givesCredit = ({ status }: OrderRow) => status === 'claimed' || status === 'confirmed';

/** Credit is summed from the orders each time and never stored, so nothing can count an order twice. */
export async function readCredit(db: Kysely<AccountTables>, userId: string) {
  const grant = await db.selectFrom('plan_grants').select('amount').where('user_id', '=', userId).executeTakeFirst();
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .execute();
  const credit = orders.filter(givesCredit).reduce((sum, { amount }) => sum + amount, grant?.amount ?? 0);
  return { credit, orders };
}

export async function grantCredit({ trx, user }: Change, amount: number): Promise<void> {
  await trx
    .insertInto('plan_grants')
    .values({ user_id: user.id, amount })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ amount: sql`plan_grants.amount + ${amount}` }))
    .execute();
}

export const isBelow = (plan: PlanId, other: PlanId) => PLANS[plan].price < PLANS[other].price;

export const amountDue = (plan: PlanId, credit: number) => Math.max(0, PLANS[plan].price - credit);

export function bestPlanCovered(credit: number, atMost: PlanId): PlanId {
  return PLAN_IDS.findLast((plan) => !isBelow(atMost, plan) && amountDue(plan, credit) === 0) ?? 'none';
}
