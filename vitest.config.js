import { defineConfig } from 'vitest/config';

export const shared = {
  testTimeout: 60_000,
  hookTimeout: 120_000,
  // One more than a small machine's cores, since a test often waits for a timer or the disk.
  maxWorkers: 3,
  // Loading the services and compiling PGlite again for each file would take longer than most files do.
  isolate: false,
  env: { HOLDFAST_OFFLINE: '1' },
};

export default defineConfig({
  test: {
    ...shared,
    include: ['**/*.test.ts'],
    // The service's template has placeholders, so its test runs in a project that is made from it.
    exclude: ['**/node_modules/**', '**/templates/service/**', '**/*.{system,drill}.test.ts'],
    globalSetup: ['packages/e2e/support/set-up.ts'],
  },
});
