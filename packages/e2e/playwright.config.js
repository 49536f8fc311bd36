import { inFull } from '@holdfast/service-kit/testing';
import { defineConfig } from '@playwright/test';

const DISABLED_FEATURES = [
  // A full Chromium draws an address bar for each profile even when headless, which costs over a second of processor.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // The flag replaces Playwright's own, which turns these off.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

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
    // A test cannot intercept what a service worker fetches, so those that want one ask for it.
    serviceWorkers: 'block',
    // Animations cost processor time and waiting. The main job's test turns them on.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      // The whole browser. Playwright's headless shell has other default permissions.
      channel: 'chromium',
      executablePath: process.env.HOLDFAST_TEST_BROWSER,
      // Without it, Chromium cannot open a file whose name is not ASCII.
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
      // Nothing but this machine can be looked up, whatever the browser would like to call.
      args: [
        '--disable-quic',
        `--disable-features=${DISABLED_FEATURES.join()}`,
        '--host-resolver-rules=MAP insecure.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ],
    },
  },
  projects: [
    { name: 'embedded', use: { mode: 'embedded' }, grepInvert: /@apart|@long/ },
    { name: 'long', use: { mode: 'embedded' }, grep: /@long/ },
    {
      name: 'distributed',
      use: { mode: 'distributed' },
      grep: /@both-ways|@apart/,
      grepInvert: inFull(/@drill/, /@drill|@long/),
    },
    { name: 'drill', use: { mode: 'distributed' }, grep: /@drill/ },
    { name: 'bench', testDir: 'bench', use: { mode: 'embedded', serviceWorkers: 'allow', contextOptions: {} } },
  ],
});
