import { antivirusRoutes as routes } from '@holdfast/contracts';
import type { AntivirusContext } from '../context.ts';

export function addEngineRoutes({ route, engines }: AntivirusContext): void {
  route(routes.getScanEngine, () => engines.state());

  route(routes.getScanRules, async () => engines.rules);
}
