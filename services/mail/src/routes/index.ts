import type { MailContext } from '../context.ts';
import { addAddressRoutes } from './addresses.ts';
import { addContactRoutes } from './contact.ts';
import { addMessageRoutes } from './messages.ts';
import { addNotificationRoutes } from './notifications.ts';
import { addStatusRoutes } from './status.ts';

export function addRoutes(context: MailContext): void {
  addStatusRoutes(context);
  addAddressRoutes(context);
  addNotificationRoutes(context);
  addContactRoutes(context);
  addMessageRoutes(context);
}
