import { SERVICE_NAMES } from '@holdfast/contracts';
import { gatewayPlan } from '@holdfast/gateway';
import type { SchemaPlan } from '@holdfast/service-kit';
import { SERVICES } from './services.ts';

/** Every part's schema, in an order that they can be migrated in. */
export const SCHEMA_PLANS: readonly SchemaPlan[] = [
  ...(await Promise.all(SERVICE_NAMES.map(async (name) => (await SERVICES[name].load()).plan))),
  gatewayPlan,
];
