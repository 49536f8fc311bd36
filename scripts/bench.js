import { ensureBrowser } from './lib/browser.js';
import { ensureBuilt } from './lib/prepare.js';
import { playwright, runAll } from './lib/run.js';

ensureBuilt();
runAll(
  { Measuring: playwright('--project=bench', '--workers=1', ...process.argv.slice(2)) },
  { ...ensureBrowser(), HOLDFAST_OFFLINE: '1' },
);
