import { runAll } from './lib/run.js';

runAll(
  {
    'Testing in full': ['node', 'scripts/test.js'],
    'Testing in full on Postgres and NATS': ['node', 'scripts/test-system.js'],
    'Running every drill': ['node', 'scripts/test-drills.js', '--all'],
  },
  { HOLDFAST_TEST_FULL: '1' },
);
