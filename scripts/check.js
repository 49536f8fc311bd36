import { ensureInstalled } from './lib/prepare.js';
import { runAll } from './lib/run.js';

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
  Linting: ['eslint', '--max-warnings=0', '.'],
  'Checking who imports whom': ['depcruise', '.'],
});
