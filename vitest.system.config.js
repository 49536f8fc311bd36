import { defineConfig } from 'vitest/config';
import { inFull } from './packages/service-kit/testing/depth.ts';
import { shared } from './vitest.config.js';

export const onPostgres = {
  ...shared,
  globalSetup: ['packages/e2e/support/set-up.ts', 'packages/e2e/support/set-up-postgres.ts'],
};

/** Of the tests of a whole server, those with races, or with queries that no service's own tests reach. */
const WHOLE_SERVER = [
  'backups',
  'devices',
  'erasure',
  'every-route',
  'gateway',
  'password-change',
  'plans',
  'recovery',
  'second-factor',
  'securing',
  'sync',
  'vault-snapshots',
];

// Service tests run here a second time, on Postgres and NATS in place of PGlite and the in-process bus.
const services = inFull(
  ['**/*.service.test.ts'],
  ['**/src/**/*.service.test.ts', ...WHOLE_SERVER.map((name) => `packages/e2e/api/${name}.service.test.ts`)],
);

// These spend more of their time waiting than the others do.
export default defineConfig({ test: { ...onPostgres, maxWorkers: 4, include: [...services, '**/*.system.test.ts'] } });
