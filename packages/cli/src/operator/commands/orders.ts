import { orderRoutes, type OrderStatus, PLANS } from '@holdfast/contracts';
import { withEncoding } from '../../shared/with-encoding.ts';
import { operatorApi } from '../api.ts';
import { printOrders } from '../orders/print-orders.ts';
import { reconcile } from '../orders/reconcile.ts';
import { printable } from '../../shared/terminal.ts';

export async function list({ status }: { status?: OrderStatus }): Promise<void> {
  const { orders } = await operatorApi()(orderRoutes.listOrders, { query: { status } });
  if (orders.length > 0) printOrders(orders);
  else console.log(`There are no ${status ? `${status} ` : ''}orders.`);
}

async function decide(action: 'confirm' | 'revoke', reference: string): Promise<void> {
  const [api, params] = [operatorApi(), { reference }];
  const { order, plan, changed } = await (action === 'confirm'
    ? api(orderRoutes.confirmOrder, { params, body: {} })
    : api(orderRoutes.revokeOrder, { params }));
  const outcome = `${order.reference} ($${order.amount}) ${changed ? 'is now' : 'was already'} ${order.status}.`;
  console.log(printable(`${outcome} ${order.username} has ${plan === 'none' ? 'no plan' : PLANS[plan].name}.`));
}

export const confirm = (reference: string) => decide('confirm', reference);
export const revoke = (reference: string) => decide('revoke', reference);

export async function reconcileFile(file: string, options: { dryRun?: boolean; encoding?: string }): Promise<void> {
  await withEncoding(options.encoding, () => reconcile(file, options.dryRun ?? false, options.encoding));
}
