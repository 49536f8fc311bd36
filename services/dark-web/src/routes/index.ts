import type { Repeating } from '@holdfast/service-kit';
import type { DarkWebContext } from '../context.ts';
import { addApprovalRoutes } from './approvals.ts';
import { addConfirmationRoutes } from './confirmations.ts';
import { addItemRoutes } from './items.ts';
import { addListRoutes } from './lists.ts';
import { addSiteListRoutes } from './site-lists.ts';

export function addRoutes(context: DarkWebContext, listSweeper: Repeating): void {
  addItemRoutes(context);
  addConfirmationRoutes(context);
  addApprovalRoutes(context);
  addListRoutes(context, listSweeper);
  addSiteListRoutes(context);
}
