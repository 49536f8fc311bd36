import type { Database } from './database/database.ts';
import type { EventBus } from './events/bus.ts';
import { createLocalBus } from './events/local-bus.ts';
import { createLog, type Log } from './log.ts';
import { openDiskGuard } from './disk-space/guard.ts';
import { DATABASE_PASSWORD, NATS_PASSWORD, openSecrets, type Secrets } from './secrets.ts';
import type { CommonSettings, Environment } from './settings.ts';

/** What a process opens once, and hands to everything that runs in it. */
export interface Resources {
  env: Environment;
  settings: CommonSettings;
  log: Log;
  secrets: Secrets;
  database: Database;
  bus: EventBus;
}

/** An address that names a user and no password takes it from this secret, if there is one. */
function withPassword(address: string, secrets: Secrets, name: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const password = url?.username && !url.password && secrets.read(name);
  return password ? Object.assign(url, { password: encodeURIComponent(password) }).href : address;
}

/** Drivers load on demand, so a process pays only for the ones that its settings choose. */
export async function openDatabase(
  { databaseUrl, dataDir, secretsDir, postgresDiskDir }: CommonSettings,
  log: Log,
  progress: (step: string) => void = () => undefined,
): Promise<Database> {
  if (!databaseUrl) return (await import('./database/embedded.ts')).openEmbedded(dataDir, log, progress);
  const url = withPassword(databaseUrl, openSecrets(secretsDir), DATABASE_PASSWORD);
  const database = await (await import('./database/postgres.ts')).openPostgres(url, log);
  return { ...database, diskGuard: postgresDiskDir ? openDiskGuard(postgresDiskDir, log) : undefined };
}

export async function openResources(settings: CommonSettings, env: Environment, progress: (step: string) => void) {
  const [log, secrets] = [createLog(settings.logLevel), openSecrets(settings.secretsDir)];
  const database = await openDatabase(settings, log, progress);
  try {
    const natsUrl = settings.natsUrl && withPassword(settings.natsUrl, secrets, NATS_PASSWORD);
    const bus = natsUrl ? await (await import('./events/nats-bus.ts')).openNatsBus(natsUrl, log) : createLocalBus();
    const resources: Resources = { env, settings, log, secrets, database, bus };
    return resources;
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function closeResources({ bus, database }: Resources): Promise<void> {
  await bus.close();
  await database.close();
}
