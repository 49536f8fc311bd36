import type { SchemaPlan } from '@holdfast/service-kit';
import sessions from './migrations/0001-sessions.ts';
import proofs from './migrations/0002-proofs.ts';
import releases from './migrations/0003-releases.ts';

export const gatewayPlan: SchemaPlan = {
  schema: 'gateway',
  ledgers: { kysely_migration: { '0001-sessions': sessions, '0002-proofs': proofs, '0003-releases': releases } },
  reads: ['account.gateway_access'],
};
