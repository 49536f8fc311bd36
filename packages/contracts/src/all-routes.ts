import { accountRoutes } from './account.ts';
import { alertRoutes } from './alerts.ts';
import { healthRoutes } from './health.ts';
import { passwordRoutes } from './passwords.ts';
import { registryRoutes } from './registry.ts';
import type { Route } from './route.ts';
import { sessionRoutes } from './session.ts';
import { vaultRoutes } from './vault.ts';

/** The whole API, by operation id. The gateway lets nothing else through. */
export const ALL_ROUTES: Readonly<Record<string, Route>> = {
  ...accountRoutes,
  ...sessionRoutes,
  ...vaultRoutes,
  ...healthRoutes,
  ...passwordRoutes,
  ...alertRoutes,
  ...registryRoutes,
};
