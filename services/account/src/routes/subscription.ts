import { ApiError, type Order, orderRoutes, PAID_PLANS, type PaidPlanId, type Subscription } from '@holdfast/contracts';
import type { AccountContext } from '../context.ts';
import { amountDue, readCredit } from '../plans/credit.ts';
import { isFreeToTake } from '../plans/free-upgrade.ts';
import { describeOrder, holdsOrders } from '../plans/orders.ts';
import { cancelPlan, choosePlan, claimOrder } from '../plans/subscription.ts';
import type { Payments } from '../settings.ts';
import type { OrderRow } from '../tables.ts';
import { actorOf } from '../users/change.ts';

function withLink(order: OrderRow, payments: Payments): Order {
  return { ...describeOrder(order), link: payments && `https://cash.app/${payments.handle}/${order.amount}` };
}

async function readSubscription({ db, payments }: AccountContext, userId: string): Promise<Subscription> {
  // The plan and the orders must be of one moment, or a page could offer what was just bought.
  const { user, dates, credit, orders } = await db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (trx) => ({
      user: await trx
        .selectFrom('users')
        .select(['subscription_plan', 'is_plan_assigned'])
        .where('id', '=', userId)
        .executeTakeFirstOrThrow(() => new ApiError('signed-out')),
      dates: await trx.selectFrom('plan_dates').selectAll().where('user_id', '=', userId).execute(),
      ...(await readCredit(trx, userId)),
    }));
  const describe = (id: PaidPlanId) => ({
    subscribedAt: dates.find(({ plan }) => plan === id)?.subscribed_at.toISOString() ?? null,
    due: payments ? amountDue(id, credit) : 0,
  });
  return {
    plan: user.subscription_plan,
    credit,
    holdsOrders: holdsOrders(payments, orders),
    withheld: payments ? [] : PAID_PLANS.filter((plan) => !isFreeToTake(payments, user, credit, plan)),
    plans: { premium: describe('premium'), 'multi-device': describe('multi-device'), complete: describe('complete') },
    orders: orders.map((order) => withLink(order, payments)),
  };
}

export function addSubscriptionRoutes(context: AccountContext): void {
  const { route, payments } = context;

  route(orderRoutes.getSubscription, ({ caller }) => readSubscription(context, caller.userId));

  route(orderRoutes.subscribe, (call) =>
    context.change(actorOf(call), async (change) => {
      const order = await choosePlan(change, payments, call.body.planType);
      return { plan: change.user.subscription_plan, order: order && withLink(order, payments) };
    }),
  );

  route(orderRoutes.claimOrder, (call) =>
    context.change(actorOf(call), async (change) => {
      const order = await claimOrder(change, payments, call.params.id);
      return { plan: change.user.subscription_plan, order: withLink(order, payments) };
    }),
  );

  route(orderRoutes.unsubscribe, async (call) => ({
    success: true as const,
    message: await context.change(actorOf(call), (change) => cancelPlan(change, call.body.planType)),
  }));
}
