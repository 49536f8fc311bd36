import type { SocialContext } from '../context.ts';
import { addAccountRoutes } from './accounts.ts';
import { addIssueRoutes } from './issues.ts';

export function addRoutes(context: SocialContext): void {
  addAccountRoutes(context);
  addIssueRoutes(context);
}
