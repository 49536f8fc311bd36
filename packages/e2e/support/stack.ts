import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { SERVICE_NAMES } from '@holdfast/contracts';
import {
  ensureTemplate,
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
export function holdfast(args, env = {}) {
  const settings = { PATH: process.env.PATH, HOLDFAST_OFFLINE: '1', ...env };
  return launch(process.execPath, [path.join(ROOT, 'bin/holdfast.js'), ...args], { env: settings });
}

async function backingFor(mode) {
  if (mode === 'embedded') return { env: { HOLDFAST_DATA_DIR: await ensureTemplate().then(newDataDir) } };
  const [postgres, nats] = [await startPostgres(), await startNats()];
  return { postgres, nats, env: { HOLDFAST_DATA_DIR: tempFolder(), DATABASE_URL: postgres.url, NATS_URL: nats.url } };
}

/** Real processes on free loopback ports: one for `embedded`, and one for each part with Postgres and NATS otherwise. */
export async function startStack(mode, settings = {}) {
  const { postgres, nats, env: backing } = await backingFor(mode);
  const names = mode === 'embedded' ? ['everything'] : ['gateway', ...SERVICE_NAMES];
  const limits = { HOLDFAST_SIGNUPS_PER_HOUR: '10000', HOLDFAST_REQUESTS_PER_MINUTE: '1000000' };
  const env = { HOLDFAST_LOG_LEVEL: 'debug', ...limits, ...backing, ...settings };
  const [ports, running, everRun] = [{}, {}, []];
  for (const name of names) {
    ports[name] = await freePort();
    env[`HOLDFAST_${name.toUpperCase()}_URL`] = `http://127.0.0.1:${ports[name]}`;
  }
  const port = ports[names[0]];

  async function start(...some) {
    for (const name of some) {
      running[name] = holdfast(name === 'everything' ? ['start'] : ['serve', name], {
        ...env,
        PORT: String(ports[name]),
      });
      everRun.push(running[name]);
    }
    for (const name of some) await running[name].waitFor(/is running at/);
    for (const name of some) while (!(await fetch(`http://127.0.0.1:${ports[name]}/readyz`)).ok) await sleep(50);
  }

  const stopProcesses = () => Promise.all(Object.values(running).map((each) => each.stop()));
  const stack = {
    names,
    ports,
    port,
    url: `http://localhost:${port}`,
    dataDir: env.HOLDFAST_DATA_DIR,
    postgres,
    nats,
    start,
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
