import { SERVICE_NAMES, type ServiceName } from '@holdfast/contracts';
import type { Upstreams } from '@holdfast/gateway';
import {
  type Address,
  buildMetricsApp,
  closeApp,
  closeResources,
  type CommonSettings,
  countSetting,
  type Environment,
  GATEWAY_PORT,
  giveNotice,
  listen,
  openResources,
  readCommonSettings,
  readSettings,
  requireFreePort,
  type Resources,
  StartupError,
} from '@holdfast/service-kit';
import * as z from 'zod';
import { SERVICES } from './services.ts';
import { bundledWebFolders } from './web-folders.ts';

export type ProcessName = ServiceName | 'gateway';
type App = Parameters<typeof listen>[0];
type Progress = (step: string) => void;

export interface Running {
  url: string;
  resources: Resources;
  stop(): Promise<void>;
}

const processSchema = z.object({
  HOLDFAST_METRICS_PORT: countSetting(1, 65535).optional(),
  HOLDFAST_DRAIN_SECONDS: countSetting(0, 3600).default(5),
});

const buildService = async (name: ServiceName, resources: Resources) => (await SERVICES[name].load()).build(resources);

/** Opens what a process needs and runs `start`. Whatever was opened is closed again, in reverse, on failure or stop. */
async function run(
  settings: CommonSettings,
  env: Environment,
  address: Address,
  progress: Progress,
  start: (resources: Resources, adopt: (app: App) => App) => Promise<string>,
): Promise<Running> {
  const { HOLDFAST_METRICS_PORT: metricsPort, HOLDFAST_DRAIN_SECONDS: drainSeconds } = readSettings(processSchema, env);
  await requireFreePort(address);
  if (!settings.databaseUrl) progress(`Opening the data in ${settings.dataDir}`);
  const resources = await openResources(settings, env, progress);
  const apps: App[] = [];
  async function stop() {
    const outermost = apps.at(-1);
    if (outermost) await giveNotice(outermost);
    for (const app of apps.toReversed()) await closeApp(app, drainSeconds * 1000);
    await closeResources(resources);
  }
  try {
    if (metricsPort) {
      const metrics = buildMetricsApp();
      apps.push(metrics);
      await listen(metrics, { host: address.host, port: metricsPort, setting: 'HOLDFAST_METRICS_PORT' });
    }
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
  const { buildGateway, readGatewaySettings } = await import('@holdfast/gateway');
  const common = readCommonSettings(env);
  const address = { host: common.host, port: common.port ?? GATEWAY_PORT };
  const settings = readGatewaySettings(env, address.port, common.offline);
  return run(common, env, address, progress, async (resources, adopt) => {
    const built = [];
    for (const name of SERVICE_NAMES) built.push({ name, app: adopt(await buildService(name, resources)) });
    // Listening starts an outbox, so it waits until every service has subscribed to its events.
    const upstreams: Partial<Record<ServiceName, Upstreams[ServiceName]>> = {};
    for (const { name, app } of built)
      upstreams[name] = { origins: [await listen(app, { host: '127.0.0.1', port: 0 })], isInProcess: true };
    const options = { settings, upstreams: upstreams as Upstreams, web: bundledWebFolders() };
    await listen(adopt(await buildGateway(resources, options)), address);
    return settings.publicUrl;
  });
}

/** One part of a distributed install. */
export async function runOne(name: ProcessName, env: Environment, progress: Progress): Promise<Running> {
  const common = readCommonSettings(env, { isPublic: name === 'gateway' });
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
      listen(adopt(await buildService(name, resources)), address),
    );
  }
  const { buildGateway, readGatewaySettings, readUpstreams } = await import('@holdfast/gateway');
  const settings = readGatewaySettings(env, address.port, common.offline);
  const upstreams = readUpstreams(env, (service) => SERVICES[service].port);
  return run(common, env, address, progress, async (resources, adopt) => {
    await listen(adopt(await buildGateway(resources, { settings, upstreams, web: bundledWebFolders() })), address);
    return settings.publicUrl;
  });
}
