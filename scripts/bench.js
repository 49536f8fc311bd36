import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/prepare.js';
import { runAll } from './lib/run.js';

ensureBuilt();
runAll(
  {
    Measuring: [
      'pnpm',
      '--dir',
      'packages/e2e',
      'exec',
      'playwright',
      'test',
      '--project=bench',
      '--workers=1',
      ...process.argv.slice(2),
    ],
  },
  { ...ensureBrowser(), HOLDFAST_OFFLINE: '1' },
);
