import { SERVICE_NAMES, type ServiceName } from '@holdfast/contracts';
import { buildGateway, readGatewaySettings, readUpstreams, type Upstreams } from '@holdfast/gateway';
import {
  type Address,
  closeApp,
  closeResources,
  type CommonSettings,
  type Environment,
  listen,
  openResources,
  readCommonSettings,
  requireFreePort,
  type Resources,
  StartupError,
} from '@holdfast/service-kit';
import { GATEWAY_PORT, SERVICES } from './services.ts';
import { bundledWebFolders } from './web-folders.ts';

export type ProcessName = ServiceName | 'gateway';
type App = Parameters<typeof listen>[0];
type Progress = (step: string) => void;

export interface Running {
  url: string;
  resources: Resources;
  stop(): Promise<void>;
}

/** Opens what a process needs and runs `start`. Whatever was opened is closed again, in reverse, on failure or stop. */
async function run(
  settings: CommonSettings,
  env: Environment,
  address: Address,
  progress: Progress,
  start: (resources: Resources, adopt: (app: App) => App) => Promise<string>,
): Promise<Running> {
  await requireFreePort(address);
  if (!settings.databaseUrl) progress(`Opening the data in ${settings.dataDir}`);
  const resources = await openResources(settings, env, progress);
  const apps: App[] = [];
  async function stop() {
    for (const app of apps.toReversed()) await closeApp(app);
    await closeResources(resources);
  }
  try {
    progress('Migrating the database');
    const url = await start(resources, (app) => {
      apps.push(app);
      return app;
    });
    return { url, resources, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The whole product in one process. The gateway still reaches each service over loopback. */
export async function runEverything(env: Environment, progress: Progress): Promise<Running> {
  const common = readCommonSettings(env);
  const address = { host: common.host, port: common.port ?? GATEWAY_PORT };
  const settings = readGatewaySettings(env, address.port, common.offline);
  return run(common, env, address, progress, async (resources, adopt) => {
    const built = [];
    for (const name of SERVICE_NAMES) built.push({ name, app: adopt(await SERVICES[name].service.build(resources)) });
    // Listening starts an outbox, so it waits until every service has subscribed to its events.
    const upstreams: Partial<Record<ServiceName, string>> = {};
    for (const { name, app } of built) upstreams[name] = await listen(app, { host: '127.0.0.1', port: 0 });
    const options = { settings, upstreams: upstreams as Upstreams, web: bundledWebFolders() };
    await listen(adopt(await buildGateway(resources, options)), address);
    return settings.publicUrl;
  });
}

/** One part of a distributed install. */
export async function runOne(name: ProcessName, env: Environment, progress: Progress): Promise<Running> {
  const common = readCommonSettings(env);
  const unset = Object.entries({ DATABASE_URL: common.databaseUrl, NATS_URL: common.natsUrl }).filter(
    ([, url]) => !url,
  );
  if (unset.length > 0) {
    const names = unset.map(([setting]) => setting).join(' and ');
    throw new StartupError(`Set ${names} to serve one part, or use "holdfast start" to run everything in one process.`);
  }
  const address = { host: common.host, port: common.port ?? (name === 'gateway' ? GATEWAY_PORT : SERVICES[name].port) };
  if (name !== 'gateway') {
    return run(common, env, address, progress, async (resources, adopt) =>
      listen(adopt(await SERVICES[name].service.build(resources)), address),
    );
  }
  const settings = readGatewaySettings(env, address.port, common.offline);
  const upstreams = readUpstreams(env, (service) => SERVICES[service].port);
  return run(common, env, address, progress, async (resources, adopt) => {
    await listen(adopt(await buildGateway(resources, { settings, upstreams, web: bundledWebFolders() })), address);
    return settings.publicUrl;
  });
}
