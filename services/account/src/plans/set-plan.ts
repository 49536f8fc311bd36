import { type PaidPlanId, type PlanId, PLANS } from '@holdfast/contracts';
import type { SecurityEventKind } from '@holdfast/security-core';
import { sql } from 'kysely';
import { applyDeviceLimit } from '../devices/devices.ts';
import type { Change } from '../users/change.ts';
import { isBelow } from './credit.ts';

/** Falling back to a plan is not subscribing to it again, so it keeps the date that it had. */
async function recordDate({ trx, user }: Change, plan: PaidPlanId): Promise<Date> {
  const now = new Date();
  const again = isBelow(plan, user.subscription_plan) ? sql<Date>`plan_dates.subscribed_at` : now;
  const row = await trx
    .insertInto('plan_dates')
    .values({ user_id: user.id, plan, subscribed_at: now })
    .onConflict((conflict) => conflict.columns(['user_id', 'plan']).doUpdateSet({ subscribed_at: again }))
    .returning('subscribed_at')
    .executeTakeFirstOrThrow();
  return row.subscribed_at;
}

export async function setPlan(change: Change, plan: PlanId, kind: SecurityEventKind = 'plan-changed'): Promise<void> {
  if (plan === change.user.subscription_plan) return;
  const date = plan === 'none' ? null : await recordDate(change, plan);
  await change.update({ subscription_plan: plan, subscription_date: date });
  await change.log(kind, PLANS[plan].name);
  await applyDeviceLimit(change);
}
