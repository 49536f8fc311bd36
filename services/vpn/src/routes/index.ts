import type { VpnContext } from '../context.ts';
import { addConnectionRoutes } from './connections.ts';
import { addNodeRoutes } from './nodes.ts';
import { addReportRoutes } from './reports.ts';

export function addRoutes(context: VpnContext): void {
  addNodeRoutes(context);
  addReportRoutes(context);
  addConnectionRoutes(context);
}
