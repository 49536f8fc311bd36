import { ApiError, findOrderReferences, type OperatorOrder, orderRoutes } from '@holdfast/contracts';
import type { AccountContext } from '../context.ts';
import { describeOrder, updateOrder } from '../plans/orders.ts';
import type { OrderRow } from '../tables.ts';
import type { Change } from '../users/change.ts';

/** Resolves to the very order that it was given if there was nothing to do. */
type Action = (change: Change, order: OrderRow) => Promise<OrderRow>;

function forOperator(order: OrderRow, username: string): OperatorOrder {
  const claimedAt = order.claimed_at?.toISOString() ?? null;
  return { ...describeOrder(order), username, claimedAt, transactionId: order.transaction_id };
}

const moveTo =
  (status: 'confirmed' | 'revoked'): Action =>
  async (change, order) =>
    order.status === status ? order : updateOrder(change, order, { status });

const payWith =
  (transactionId: string): Action =>
  async (change, order) => {
    if (order.status === 'revoked') throw new ApiError('conflict', `Order ${order.reference} was revoked.`);
    if (order.transaction_id === transactionId) return order;
    if (order.transaction_id !== null)
      throw new ApiError('conflict', `Order ${order.reference} was paid by transaction ${order.transaction_id}.`);
    try {
      return await updateOrder(change, order, { status: 'confirmed', transaction_id: transactionId });
    } catch (error) {
      // The other order may be another user's, whose row this change does not lock, so only the database can tell.
      if (error instanceof Error && 'constraint' in error && error.constraint === 'orders_one_per_transaction')
        throw new ApiError('conflict', `Transaction ${transactionId} has already paid for another order.`);
      throw error;
    }
  };

async function actOn(context: AccountContext, typed: string, action: Action) {
  const unknown = () => new ApiError('not-found', `No order has the reference "${typed}".`);
  const { id, user_id: userId } = await context.db
    .selectFrom('orders')
    .select(['id', 'user_id'])
    .where('reference', '=', findOrderReferences(typed).at(-1) ?? '')
    .executeTakeFirstOrThrow(unknown);
  return context.change({ userId }, async (change) => {
    const before = await change.trx.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    const order = await action(change, before);
    const { username, subscription_plan: plan } = change.user;
    return { order: forOperator(order, username), plan, changed: order !== before };
  });
}

export function addOperatorOrderRoutes(context: AccountContext): void {
  const { route, db } = context;

  route(orderRoutes.listOrders, async ({ query: { status } }) => {
    const all = db
      .selectFrom('orders')
      .innerJoin('users', 'users.id', 'orders.user_id')
      .selectAll('orders')
      .select('users.username')
      .orderBy('orders.created_at');
    const rows = await (status ? all.where('orders.status', '=', status) : all).execute();
    return { orders: rows.map((row) => forOperator(row, row.username)) };
  });

  route(orderRoutes.confirmOrder, ({ params, body: { transactionId } }) =>
    actOn(context, params.reference, transactionId ? payWith(transactionId) : moveTo('confirmed')),
  );

  route(orderRoutes.revokeOrder, ({ params }) => actOn(context, params.reference, moveTo('revoked')));
}
