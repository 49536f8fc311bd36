import { EXISTING_USERS, type SchemaPlan } from '@holdfast/service-kit';
import sessions from './migrations/0001-sessions.ts';
import proofs from './migrations/0002-proofs.ts';
import releases from './migrations/0003-releases.ts';
import dailyDumps from './migrations/0004-daily-dumps.ts';
import stagedReleases from './migrations/0005-staged-releases.ts';
import teamServices from './migrations/0006-team-services.ts';

export const gatewayPlan: SchemaPlan = {
  schema: 'gateway',
  migrationsByTable: {
    kysely_migration: {
      '0001-sessions': sessions,
      '0002-proofs': proofs,
      '0003-releases': releases,
      '0004-daily-dumps': dailyDumps,
      '0005-staged-releases': stagedReleases,
      '0006-team-services': teamServices,
    },
  },
  reads: ['account.gateway_access', EXISTING_USERS],
};
