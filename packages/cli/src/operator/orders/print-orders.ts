import { type OperatorOrder, PLANS } from '@holdfast/contracts';
import { printTable } from '../../shared/terminal.ts';

const toMinute = (time: string | null) => time?.slice(0, 16).replace('T', ' ') ?? '-';

export function printOrders(orders: readonly OperatorOrder[]): void {
  printTable(
    ['Reference', 'Status', 'Plan', 'Amount', 'Made (UTC)', 'Claimed (UTC)', 'Transaction', 'User'],
    orders.map((order) => [
      order.reference,
      order.status,
      PLANS[order.plan].name,
      `$${order.amount}`,
      toMinute(order.createdAt),
      toMinute(order.claimedAt),
      order.transactionId ?? '-',
      order.username,
    ]),
  );
}
