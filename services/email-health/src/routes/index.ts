import type { EmailHealthContext } from '../context.ts';
import { addAccountRoutes } from './accounts.ts';
import { addIssueRoutes } from './issues.ts';

export function addRoutes(context: EmailHealthContext): void {
  addAccountRoutes(context);
  addIssueRoutes(context);
}
