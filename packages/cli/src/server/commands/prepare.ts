import path from 'node:path';
import { DUMP_REPORTS } from '@holdfast/gateway';
import {
  codeOf,
  DATABASE_PASSWORD,
  grantDumpRole,
  grantRoles,
  migrateSchema,
  NATS_PASSWORD,
  openSecrets,
  readCommonSettings,
  StartupError,
} from '@holdfast/service-kit';
import { SCHEMA_PLANS } from '../schemas.ts';
import { resolveUserPath } from '../../shared/user-path.ts';
import { withDatabase } from '../open-database.ts';
import { NATS_ADMIN } from './secrets.ts';

function readPassword(folder: string, owner: string, name: string): string {
  const secrets = openSecrets(path.join(folder, owner));
  const password = secrets.read(name);
  if (password) return password;
  throw new StartupError(`There is no ${secrets.pathOf(name)}. Run "holdfast server secrets" first.`);
}

/** An address that names no user gets the one that `server secrets` made for this job. */
function asNatsAdmin(address: string, folder: string): string {
  const url = new URL(address);
  if (url.username) return address;
  const password = encodeURIComponent(readPassword(folder, 'nats', NATS_PASSWORD));
  return Object.assign(url, { username: NATS_ADMIN, password }).href;
}

export async function prepare(given: string): Promise<void> {
  const folder = resolveUserPath(given);
  const settings = readCommonSettings(process.env);
  if (!settings.databaseUrl) throw new StartupError('Set DATABASE_URL, with a user that may create roles.');
  const passwordOf = (schema: string) => readPassword(folder, schema.replaceAll('_', '-'), DATABASE_PASSWORD);
  const parts = SCHEMA_PLANS.map((plan) => ({ plan, password: passwordOf(plan.schema) }));
  const [schemas, dumpPassword] = [SCHEMA_PLANS.map(({ schema }) => schema), passwordOf('dumps')];
  await withDatabase(settings, async (database) => {
    for (const plan of SCHEMA_PLANS) await migrateSchema(database, plan);
    await grantRoles(database, parts)
      .then(() => grantDumpRole(database, schemas, DUMP_REPORTS, dumpPassword))
      .catch((error: unknown) => {
        if (codeOf(error) !== '42501') throw error;
        throw new StartupError('The user in DATABASE_URL must own the database, and be allowed to create roles.');
      });
  });
  console.log('The database is migrated, and each part has a role of its own.');
  if (!settings.natsUrl) {
    console.log('NATS_URL is not set, so no stream or consumer was made. Parts that use users.conf need them.');
    return;
  }
  const { prepareNats } = await import('@holdfast/service-kit/nats');
  await prepareNats(asNatsAdmin(settings.natsUrl, folder));
  console.log('NATS has the stream of events, and each part’s consumers.');
}
