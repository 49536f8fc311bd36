import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/prepare.js';
import { playwright, runAll } from './lib/run.js';

ensureBuilt();
runAll(
  {
    'Running system tests': ['vitest', 'run', '--config', 'vitest.system.config.js'],
    'Running browser tests on Postgres and NATS': playwright('--project=distributed'),
  },
  { ...ensureBrowser(), HOLDFAST_OFFLINE: '1' },
);
