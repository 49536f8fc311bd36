import type { AccountContext } from '../context.ts';
import { serveOperatorOrders } from './operator.ts';
import { serveSubscription } from './subscription.ts';

export { choosePlan } from './subscription.ts';

export function servePlans(context: AccountContext): void {
  serveSubscription(context);
  serveOperatorOrders(context);
}
