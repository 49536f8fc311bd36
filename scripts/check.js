import { ensureInstalled } from './lib/prepare.js';
import { runAll } from './lib/run.js';

ensureInstalled();
// Three programs, since one for each package would read the libraries' types thirty times.
runAll(
  {
    'Checking formatting': ['prettier', '--check', '--log-level=warn', '.'],
    'Checking the types of the core': ['tsc', '--project', 'tsconfig.core.json'],
    'Checking the types of the pages': ['tsc', '--project', 'tsconfig.web.json'],
    'Checking the types of the servers and scripts': ['tsc'],
    Linting: ['eslint', '--max-warnings=0', '.'],
    'Checking who imports whom': ['depcruise', '.'],
  },
  // ESLint holds all three at once.
  { NODE_OPTIONS: '--max-old-space-size=6144' },
);
