import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/prepare.js';
import { runAll } from './lib/run.js';

ensureBuilt();
runAll(
  {
    'Running unit and service tests': ['vitest', 'run'],
    'Running browser tests': ['pnpm', '--dir', 'packages/e2e', 'exec', 'playwright', 'test', '--project=embedded'],
  },
  { ...ensureBrowser(), HOLDFAST_OFFLINE: '1' },
);
