import type { AlertsContext } from '../context.ts';
import { addAlertRoutes } from './alerts.ts';

export function addRoutes(context: AlertsContext): void {
  addAlertRoutes(context);
}
