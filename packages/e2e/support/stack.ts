import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { SERVICE_NAMES } from '@holdfast/contracts';
import {
  freePort,
  launch,
  newDataDir,
  query,
  removeFolder,
  startNats,
  startPostgres,
  tempFolder,
} from '@holdfast/service-kit/testing';
import { allRows } from './all-rows.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The built command, with no settings but these. */
export function holdfast(args, env = {}, { root = ROOT, cwd } = {}) {
  const settings = { PATH: process.env.PATH, HOLDFAST_OFFLINE: '1', ...env };
  return launch(process.execPath, [path.join(root, 'bin/holdfast.js'), ...args], { env: settings, cwd });
}

async function backingFor(mode, dataDir) {
  if (mode === 'embedded') return { env: { HOLDFAST_DATA_DIR: dataDir ?? newDataDir() } };
  const [postgres, nats] = [await startPostgres(), await startNats()];
  return { postgres, nats, env: { HOLDFAST_DATA_DIR: tempFolder(), DATABASE_URL: postgres.url, NATS_URL: nats.url } };
}

const partOf = (name) => name.split(' ')[0];
const urlSetting = (name) => `HOLDFAST_${partOf(name).toUpperCase().replaceAll('-', '_')}_URL`;

/**
 * Real processes on free loopback ports: one for `embedded`, and one for each part with Postgres and NATS otherwise.
 * `services` leaves out those that a test has no use for. `replicas` names more of them, such as `vault 2`. With `metrics`, each has a port in `metricsPorts` too.
 * An embedded server starts on `dataDir` if that is given, and removes it in the end. `root` names another built copy of Holdfast to run.
 */
export async function startStack(
  mode,
  settings = {},
  { services = SERVICE_NAMES, replicas = [], metrics = false, dataDir, root } = {},
) {
  const { postgres, nats, env: backing } = await backingFor(mode, dataDir);
  const names = mode === 'embedded' ? ['everything'] : ['gateway', ...services, ...replicas];
  const limits = { HOLDFAST_SIGNUPS_PER_HOUR: '10000', HOLDFAST_REQUESTS_PER_MINUTE: '1000000' };
  const env = { HOLDFAST_LOG_LEVEL: 'debug', ...limits, ...backing, ...settings };
  const [ports, metricsPorts, running, everRun] = [{}, {}, {}, []];
  for (const name of names) {
    ports[name] = await freePort();
    if (metrics) metricsPorts[name] = await freePort();
    const setting = urlSetting(name);
    env[setting] = `${name === partOf(name) ? '' : `${env[setting]},`}http://127.0.0.1:${ports[name]}`;
  }
  // Or the gateway would call its usual port, where a developer's own server may be listening.
  for (const name of mode === 'embedded' ? [] : SERVICE_NAMES)
    env[urlSetting(name)] ??= `http://127.0.0.1:${await freePort()}`;
  const port = ports[names[0]];
  env.PUBLIC_URL ??= `http://localhost:${port}`;

  async function start(...some) {
    for (const name of some) {
      const own = { PORT: String(ports[name]), ...(metrics && { HOLDFAST_METRICS_PORT: String(metricsPorts[name]) }) };
      running[name] = holdfast(
        name === 'everything' ? ['start'] : ['serve', partOf(name)],
        { ...env, ...own },
        { root },
      );
      everRun.push(running[name]);
    }
    for (const name of some) await running[name].waitFor(/is running at/);
    for (const name of some) while (!(await fetch(`http://127.0.0.1:${ports[name]}/readyz`)).ok) await sleep(50);
  }

  const stopProcesses = () => Promise.all(Object.values(running).map((each) => each.stop()));
  const stack = {
    names,
    ports,
    metricsPorts,
    running,
    port,
    url: `http://localhost:${port}`,
    dataDir: env.HOLDFAST_DATA_DIR,
    postgres,
    nats,
    env,
    start,
    /** Runs a command with the server's settings, as its operator would. */
    async command(...args) {
      const command = holdfast(args, { ...env, PORT: String(port) }, { root });
      return { code: await command.exited, output: command.output };
    },

    stop: stopProcesses,
    signal: (name, signal) => running[name].stop(signal),
    logs: () => [...everRun.map(({ output }) => output), postgres?.log()].join('\n'),
    /** Stops the server, since only one process may open an embedded database. */
    async stopAndReadRows() {
      await stopProcesses();
      if (postgres) return allRows((text) => query(postgres.url, text));
      const pglite = await PGlite.create(path.join(stack.dataDir, 'database'));
      return allRows(async (text) => (await pglite.query(text)).rows).finally(() => pglite.close());
    },
    async remove() {
      await stopProcesses();
      await Promise.all([postgres?.stop(), nats?.stop()]);
      removeFolder(stack.dataDir);
    },
  };
  await start(...names).catch(async (error) => {
    await stack.remove();
    throw error;
  });
  return stack;
}
