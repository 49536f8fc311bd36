import { defineConfig } from 'vitest/config';
import { inFull } from './packages/service-kit/testing/depth.ts';
import { onPostgres } from './vitest.system.config.js';

/** Of the tests of a whole server, those with races, or with queries that no service's own tests reach. */
const WHOLE_SERVER = [
  'attachments',
  'backups',
  'devices',
  'emergency',
  'erasure',
  'every-route',
  'gateway',
  'mail-upgrade',
  'pairing',
  'plans',
  'recovery',
  'retention',
  'second-factor',
  'staged-releases',
  'vault-snapshots',
];

// The `postgres` drill runs these on Postgres and NATS, in place of PGlite and the in-process bus.
const services = inFull(
  ['**/*.service.test.ts'],
  ['**/src/**/*.service.test.ts', ...WHOLE_SERVER.map((name) => `packages/e2e/api/${name}.service.test.ts`)],
);

export default defineConfig({ test: { ...onPostgres, maxWorkers: 2, include: ['**/*.drill.test.ts', ...services] } });
