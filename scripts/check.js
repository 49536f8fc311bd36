import { ensureInstalled } from './lib/prepare.js';
import { runAll } from './lib/run.js';

const LINT = ['eslint', '--max-warnings=0', '.'];

ensureInstalled();
runAll({
  'Checking formatting': ['prettier', '--check', '--log-level=warn', '.'],
  'Checking the types of the packages': [
    'turbo',
    'run',
    'typecheck',
    '--continue',
    '--concurrency=2',
    '--output-logs=errors-only',
  ],
  'Checking the types of the scripts': ['tsc'],
  // A process for each package, since one that held the types of them all would run out of memory.
  'Linting the packages': [
    'pnpm',
    '--recursive',
    '--no-sort',
    '--no-bail',
    '--workspace-concurrency=2',
    'exec',
    ...LINT,
  ],
  'Linting the rest': [...LINT, '--ignore-pattern={shell-app,mf-*,gateway,services,packages}/'],
  'Checking who imports whom': ['depcruise', '.'],
});
