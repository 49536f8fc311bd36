import fs from 'node:fs';
import path from 'node:path';
import { isOwnService, SERVICE_TOKEN_PREFIX } from '@holdfast/contracts';
import * as z from 'zod';
import { dailyDumps, DUMP_CHECK_MS } from '../dump/daily.ts';
import { dumpFolder } from '../dump/files.ts';
import { restoreDump } from '../dump/restore.ts';
import { listen } from '../http/listen.ts';
import { IDENTITY_PUBLIC_KEY } from '../identity.ts';
import { createLog } from '../log.ts';
import { type Process, runProcess, untilSignal } from '../process.ts';
import { repeat } from '../repeat.ts';
import { openDatabase, type Resources } from '../resources.ts';
import { openSecrets, type Secrets } from '../secrets.ts';
import type { Service } from '../service.ts';
import { type Environment, originSetting, readCommonSettings, readSettings } from '../settings.ts';
import { codeOf, StartupError } from '../startup-error.ts';
import { type GatewayLink, openGatewayLink } from './gateway-link.ts';

const TEAM_SERVICE_PORT = 3200;
const TOKEN_ERROR = 'the token that "holdfast services admit" printed';

const schema = z.object({
  HOLDFAST_SERVER_URL: originSetting('https://vault.example.com').default('http://127.0.0.1:3000'),
  HOLDFAST_SERVICE_TOKEN: z
    .string(TOKEN_ERROR)
    .trim()
    .regex(new RegExp(`^${SERVICE_TOKEN_PREFIX}[\\w-]+$`), TOKEN_ERROR),
});

/** A folder of its own, so that it never opens Holdfast's database or secrets when both have the same settings. */
function readTeamSettings({ name }: Service, env: Environment) {
  if (isOwnService(name)) throw new StartupError(`Holdfast has a service named "${name}". Choose another name.`);
  const common = readCommonSettings(env, { isPublic: false });
  const dataDir = path.join(common.dataDir, 'services', name);
  return { ...common, dataDir, secretsDir: path.join(dataDir, 'secrets') };
}

function withIdentityKey(secrets: Secrets, link: GatewayLink): Secrets {
  const read: Secrets['read'] = (name) =>
    name === IDENTITY_PUBLIC_KEY ? link.admission()?.identityKey : secrets.read(name);
  return { ...secrets, read };
}

/** The gateway would refuse the table too, but only its operator would see why. */
function requireWithin(prefix: string, { routes }: Service): void {
  const stray = Object.values(routes).find((route) => !`${route.path}/`.startsWith(`${prefix}/`));
  if (stray) throw new StartupError(`${stray.method} ${stray.path} is outside this service’s prefix, ${prefix}.`);
}

export async function startTeamService(service: Service, env: Environment): Promise<Process & { url: string }> {
  const settings = readTeamSettings(service, env);
  const { HOLDFAST_SERVER_URL: url, HOLDFAST_SERVICE_TOKEN: token } = readSettings(schema, env);
  const address = { host: settings.host, port: settings.port ?? TEAM_SERVICE_PORT };

  async function open(): Promise<Resources> {
    const log = createLog(settings.logLevel);
    const link = await openGatewayLink(service.name, url, token, log);
    try {
      const prefix = link.admission()?.prefix;
      if (prefix) requireWithin(prefix, service);
      const secrets = withIdentityKey(openSecrets(settings.secretsDir), link);
      return { env, settings, log, secrets, bus: link.bus, database: await openDatabase(settings, log) };
    } catch (error) {
      await link.bus.close();
      throw error;
    }
  }

  return runProcess(env, address, open, async (resources, closeOnStop) => {
    const app = closeOnStop(await service.build(resources));
    const daily = dailyDumps(resources.database, dumpFolder(settings.dataDir), [service.plan.schema]);
    const dumper = repeat('The daily dump', DUMP_CHECK_MS, resources.log, daily.takeIfDue);
    app.addHook('onClose', () => dumper.stop());
    dumper.wake();
    return { url: await listen(app, address) };
  });
}

async function restore(service: Service, env: Environment, file: string): Promise<void> {
  const settings = readTeamSettings(service, env);
  const handle = await fs.promises.open(file).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${file} (${codeOf(error)}). Nothing was restored.`);
  });
  const database = await openDatabase(settings, createLog(settings.logLevel));
  const whenUsed = settings.databaseUrl
    ? `Restore into an empty ${service.plan.schema} schema, before the service has started on it.`
    : `Move ${path.join(settings.dataDir, 'database')} out of the way first.`;
  try {
    const options = { plans: [service.plan], whenUsed, isShared: true };
    const takenAt = await restoreDump(database, handle.createReadStream(), options, (_, at) => Promise.resolve(at));
    console.log(`Restored ${service.name} to how things stood at ${takenAt.toISOString()}.`);
  } finally {
    await database.close();
  }
}

/** A team's whole program: it serves until a signal, or with `restore FILE` loads one of its daily dumps. */
export async function runTeamService(service: Service, args = process.argv.slice(2)): Promise<void> {
  try {
    const [command, file] = args;
    if (args.length === 0)
      await untilSignal(`The ${service.name} service`, () => startTeamService(service, process.env));
    else if (command === 'restore' && file && args.length === 2) await restore(service, process.env, file);
    else throw new StartupError('Give no arguments to serve, or "restore FILE" to load a dump.');
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
