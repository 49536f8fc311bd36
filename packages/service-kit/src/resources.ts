import type { Database } from './database/database.ts';
import type { EventBus } from './events/bus.ts';
import { createLocalBus } from './events/local-bus.ts';
import { createLog, type Log } from './log.ts';
import { openSecrets, type Secrets } from './secrets.ts';
import type { CommonSettings, Environment } from './settings.ts';

/** What a process opens once, and hands to everything that runs in it. */
export interface Resources {
  env: Environment;
  log: Log;
  secrets: Secrets;
  database: Database;
  bus: EventBus;
}

/** Drivers load on demand, so a process pays only for the ones that its settings choose. */
export async function openResources(settings: CommonSettings, env: Environment, progress: (step: string) => void) {
  const log = createLog(settings.logLevel);
  const database = settings.databaseUrl
    ? await (await import('./database/postgres.ts')).openPostgres(settings.databaseUrl, log)
    : await (await import('./database/embedded.ts')).openEmbedded(settings.dataDir, log, progress);
  try {
    const bus = settings.natsUrl
      ? await (await import('./events/nats-bus.ts')).openNatsBus(settings.natsUrl, log)
      : createLocalBus();
    const resources: Resources = { env, log, secrets: openSecrets(settings.secretsDir), database, bus };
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
