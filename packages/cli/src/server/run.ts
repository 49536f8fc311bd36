import { type Api, SERVICE_NAMES, type ServiceName } from '@holdfast/contracts';
import type { OwnHttps, Upstreams } from '@holdfast/gateway';
import {
  type Address,
  announceReplica,
  type CloseOnStop,
  type CommonSettings,
  createApp,
  type Environment,
  GATEWAY_PORT,
  listen,
  openResources,
  type Process,
  readCommonSettings,
  requireFreePort,
  type Resources,
  runProcess,
  StartupError,
} from '@holdfast/service-kit';
import { inProcessOperatorApi } from './in-process-api.ts';
import { SERVICES } from './services.ts';
import { bundledWebFolders } from './web-folders.ts';

export type ProcessName = ServiceName | 'gateway' | 'dumps';
type App = Parameters<typeof listen>[0];
type Progress = (step: string) => void;

export interface Running extends Process {
  url: string;
  /** Set where this process holds the gateway. */
  operator?: Api;
  /** Says how a new device reaches the server, where its address is not enough. */
  printSteps?: () => void;
  /** Where a browser on this computer reaches it, if that would have to trust `url` first. */
  localUrl?: string;
}

const buildService = async (name: ServiceName, resources: Resources) => (await SERVICES[name].load()).build(resources);

const DUMPS_PORT = 3111;

/** For as long as the app is open. */
async function takeDailyDumps(app: App, resources: Resources): Promise<void> {
  const dumper = await (await import('./daily-dumps.ts')).startDailyDumps(resources);
  app.addHook('onClose', () => dumper.stop());
}

function run(
  settings: CommonSettings,
  env: Environment,
  address: Address,
  progress: Progress,
  start: (resources: Resources, closeOnStop: CloseOnStop) => Promise<Pick<Running, 'url' | 'operator'>>,
): Promise<Running> {
  async function open() {
    if (!settings.databaseUrl) progress(`Opening the data in ${settings.dataDir}`);
    const resources = await openResources(settings, env, progress);
    progress('Migrating the database');
    return resources;
  }
  return runProcess(env, address, open, start);
}

/** Reads the gateway's settings and its certificate, so that a fault in them shows before the slow part of start-up. */
async function prepareGateway(env: Environment, address: Address, offline: boolean, lan?: OwnHttps) {
  const { alsoListen, buildGateway, openHttps, readGatewaySettings } = await import('@holdfast/gateway');
  const https = lan ?? (await openHttps(env, readCommonSettings(env).publicUrl));
  const settings = readGatewaySettings(env, address.port, offline, https !== undefined);
  if (https?.address.port === address.port) {
    throw new StartupError(
      `HTTPS and plain HTTP cannot share port ${address.port}. Set PORT, which is the plain one, to another.`,
    );
  }
  if (https) await requireFreePort(https.address);
  return async (
    resources: Resources,
    upstreams: Upstreams,
    closeOnStop: CloseOnStop,
    extend?: typeof takeDailyDumps,
  ) => {
    const gateway = closeOnStop(
      await buildGateway(resources, { settings, upstreams, web: bundledWebFolders(), https }),
    );
    await extend?.(gateway, resources);
    // Or a HOST that names one address would take localhost away.
    if (lan && address.host !== '0.0.0.0' && address.host !== '::')
      alsoListen(gateway, { ...address, host: '127.0.0.1' });
    await listen(gateway, address);
    return { url: settings.publicUrl, operator: inProcessOperatorApi(gateway, resources.secrets) };
  };
}

/** The whole product in one process. The gateway still reaches each service over loopback. */
export async function runEverything(env: Environment, progress: Progress, lan?: OwnHttps): Promise<Running> {
  const common = readCommonSettings(env);
  // A phone fetches the authority's certificate from the plain port.
  const address = { host: lan?.address.host ?? common.host, port: common.port ?? GATEWAY_PORT };
  const startGateway = await prepareGateway(env, address, common.offline, lan);
  return run(common, env, address, progress, async (resources, closeOnStop) => {
    const built = [];
    for (const name of SERVICE_NAMES) built.push({ name, app: closeOnStop(await buildService(name, resources)) });
    // Listening starts an outbox, so it waits until every service has subscribed to its events.
    const upstreams: Partial<Record<ServiceName, Upstreams[ServiceName]>> = {};
    for (const { name, app } of built)
      upstreams[name] = { origins: [await listen(app, { host: '127.0.0.1', port: 0 })], isInProcess: true };
    return startGateway(resources, upstreams as Upstreams, closeOnStop, takeDailyDumps);
  });
}

/** The part that takes the daily dumps of a distributed install. It serves only health checks, and needs no NATS. */
function runDumps(env: Environment, progress: Progress): Promise<Running> {
  const common = { ...readCommonSettings(env, { isPublic: false }), natsUrl: undefined };
  if (!common.databaseUrl) throw new StartupError('Set DATABASE_URL. "holdfast start" takes its own dumps.');
  const address = { host: common.host, port: common.port ?? DUMPS_PORT };
  return run(common, env, address, progress, async (resources, closeOnStop) => {
    const log = resources.log.child({ service: 'dumps' });
    const app = closeOnStop(createApp(log, () => Promise.resolve(true)));
    await takeDailyDumps(app, { ...resources, log });
    return { url: await listen(app, address) };
  });
}

/** One part of a distributed install. */
export async function runOne(name: ProcessName, env: Environment, progress: Progress): Promise<Running> {
  if (name === 'dumps') return runDumps(env, progress);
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
    return run(common, env, address, progress, async (resources, closeOnStop) => {
      const app = closeOnStop(await buildService(name, resources));
      const announcer = announceReplica(name, address.port, resources);
      app.addHook('preClose', () => announcer.stop());
      const url = await listen(app, address);
      announcer.wake();
      return { url };
    });
  }
  const { readUpstreams } = await import('@holdfast/gateway');
  const startGateway = await prepareGateway(env, address, common.offline);
  const upstreams = readUpstreams(env, (service) => SERVICES[service].port);
  return run(common, env, address, progress, (resources, closeOnStop) =>
    startGateway(resources, upstreams, closeOnStop),
  );
}
