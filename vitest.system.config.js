import { defineConfig } from 'vitest/config';
import { shared } from './vitest.config.js';

// The service tests run here a second time, on Postgres and NATS in place of PGlite and the in-process bus.
export default defineConfig({
  test: {
    ...shared,
    include: ['**/*.service.test.ts', '**/*.system.test.ts'],
    globalSetup: ['packages/e2e/support/set-up.ts', 'packages/e2e/support/set-up-postgres.ts'],
  },
});
