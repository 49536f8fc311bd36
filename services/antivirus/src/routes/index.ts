import type { AntivirusContext } from '../context.ts';
import { addEngineRoutes } from './engines.ts';
import { addScanRoutes } from './scans.ts';
import { addThreatRoutes } from './threats.ts';

export function addRoutes(context: AntivirusContext): void {
  addEngineRoutes(context);
  addScanRoutes(context);
  addThreatRoutes(context);
}
