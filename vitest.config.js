import { defineConfig } from 'vitest/config';

export const shared = { testTimeout: 60_000, hookTimeout: 120_000, maxWorkers: 2, env: { HOLDFAST_OFFLINE: '1' } };

export default defineConfig({
  test: {
    ...shared,
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/*.system.test.ts'],
    globalSetup: ['packages/service-kit/testing/set-up-embedded.ts'],
  },
});
