import { defineConfig } from 'vitest/config';
import { shared } from './vitest.config.js';

export const onPostgres = {
  ...shared,
  globalSetup: ['packages/e2e/support/set-up.ts', 'packages/e2e/support/set-up-postgres.ts'],
};

// The service tests run here a second time, on Postgres and NATS in place of PGlite and the in-process bus.
export default defineConfig({ test: { ...onPostgres, include: ['**/*.service.test.ts', '**/*.system.test.ts'] } });
