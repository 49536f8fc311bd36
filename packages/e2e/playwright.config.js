import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  globalSetup: './support/set-up.ts',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.HOLDFAST_TEST_BROWSER,
      // Nothing but this machine can be looked up, whatever the browser would like to call.
      args: [
        '--disable-quic',
        '--host-resolver-rules=MAP insecure.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ],
    },
  },
  projects: [
    { name: 'embedded', use: { mode: 'embedded' } },
    { name: 'distributed', use: { mode: 'distributed' }, grep: /@both-ways/ },
    { name: 'bench', testDir: 'bench', use: { mode: 'embedded' } },
  ],
});
