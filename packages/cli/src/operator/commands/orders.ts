import { ORDER_STATUSES, orderRoutes, PLANS } from '@holdfast/contracts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { ENCODING_HELP, ENCODING_OPTION, withEncoding } from '../../shared/encoding-option.ts';
import { operatorApi } from '../api.ts';
import { printOrders } from '../orders/print-orders.ts';
import { reconcile } from '../orders/reconcile.ts';
import { printable } from '../../shared/terminal.ts';

async function list(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { status: { type: 'string' } });
  if (positionals.length > 0)
    throw new UsageError(`"${positionals[0]}" is not an action on orders. Use list, confirm, revoke or reconcile.`);
  const status = ORDER_STATUSES.find((name) => name === values.status?.toLowerCase());
  if (values.status !== undefined && !status)
    throw new UsageError(`"${values.status}" is not a status. Use one of: ${ORDER_STATUSES.join(', ')}.`);
  const { orders } = await operatorApi()(orderRoutes.listOrders, { query: { status } });
  if (orders.length > 0) printOrders(orders);
  else console.log(`There are no ${status ? `${status} ` : ''}orders.`);
}

async function decide(action: 'confirm' | 'revoke', args: string[]): Promise<void> {
  const [reference, ...more] = readArguments(args, {}).positionals;
  if (!reference || more.length > 0 || !/^[\w -]{1,20}$/.test(reference))
    throw new UsageError(`Give one order's reference, as in "holdfast orders ${action} HF-7K3M-9QXT".`);
  const [api, params] = [operatorApi(), { reference }];
  const { order, plan, changed } = await (action === 'confirm'
    ? api(orderRoutes.confirmOrder, { params, body: {} })
    : api(orderRoutes.revokeOrder, { params }));
  const outcome = `${order.reference} ($${order.amount}) ${changed ? 'is now' : 'was already'} ${order.status}.`;
  console.log(printable(`${outcome} ${order.username} has ${plan === 'none' ? 'no plan' : PLANS[plan].name}.`));
}

async function reconcileFile(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, {
    ...ENCODING_OPTION,
    'dry-run': { type: 'boolean', default: false },
  });
  const [file, ...more] = positionals;
  if (!file || more.length > 0) throw new UsageError('Give one file, as in "holdfast orders reconcile activity.csv".');
  await withEncoding(values.encoding, () => reconcile(file, values['dry-run'], values.encoding));
}

export const orders: Command = {
  help: [
    ['orders [--status STATUS]', `List orders, or only those that are ${ORDER_STATUSES.join(', ')}`],
    ['orders confirm REF', 'Record that an order was paid'],
    ['orders revoke REF', "Take back an order's credit, and hold that user's later orders"],
    ['orders reconcile FILE [--dry-run]', "Confirm the orders that Cash App's activity CSV pays for"],
    ENCODING_HELP,
  ],
  async run(args) {
    const [action, ...rest] = args;
    if (action === 'confirm' || action === 'revoke') await decide(action, rest);
    else if (action === 'reconcile') await reconcileFile(rest);
    else await list(action === 'list' ? rest : args);
  },
};
