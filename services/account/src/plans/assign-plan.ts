import { type PlanId, PLANS } from '@holdfast/contracts';
import type { Change } from '../users/change.ts';
import { amountDue, grantCredit, readCredit } from './credit.ts';
import { setPlan } from './set-plan.ts';

/**
 * The operator's choice of plan. The user is granted just what their orders leave unpaid of it, so an upgrade costs
 * the difference, a gift can be taken back, and what they paid still counts. Resolves to whether anything changed.
 */
export async function assignPlan(change: Change, plan: PlanId): Promise<boolean> {
  const { trx, user } = change;
  await trx.deleteFrom('plan_grants').where('user_id', '=', user.id).execute();
  const unpaid = amountDue(plan, (await readCredit(trx, user.id)).credit);
  if (unpaid > 0) await grantCredit(change, unpaid);
  await change.update({ is_plan_assigned: true });
  if (plan !== user.subscription_plan) await setPlan(change, plan, 'operator-set-plan');
  else if (user.is_plan_assigned) return false;
  else await change.log('operator-set-plan', PLANS[plan].name);
  return true;
}
