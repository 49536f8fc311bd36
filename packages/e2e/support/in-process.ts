import { operatorApi, runEverything } from '@holdfast/cli';
import { freePort, newBacking, sqlOn } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, vi } from 'vitest';

/**
 * The whole server for one test file, in this process so that a test can reach into its database. With `noChores`,
 * nothing runs on a timer, so every change to a row is some request's doing. `withTeamService` admits one, and
 * `databases` then has its `sql` too.
 */
export function useServer(settings = {}, { noChores = false, isEmbedded, withTeamService = false } = {}) {
  const server = {};
  let backing, running, team;
  beforeAll(async () => {
    backing = await newBacking({ isEmbedded });
    const port = await freePort();
    const env = { ...backing.env, PORT: String(port) };
    const limits = { HOLDFAST_SIGNUPS_PER_HOUR: '10000', HOLDFAST_REQUESTS_PER_MINUTE: '1000000' };
    const intervals = vi.spyOn(globalThis, 'setInterval');
    running = await runEverything({ ...env, ...limits, ...settings }, () => undefined);
    const chores = [...intervals.mock.calls];
    if (noChores) for (const { value } of intervals.mock.results) clearInterval(value);
    intervals.mockRestore();
    const { database, bus, secrets } = running.resources;
    Object.assign(server, {
      url: `http://127.0.0.1:${port}`,
      database,
      sql: sqlOn(database),
      /** Starts now whatever runs every `ms`. */
      runChores: (ms) => chores.filter(([, interval]) => interval === ms).forEach(([run]) => run()),
      bus,
      dataDir: backing.env.HOLDFAST_DATA_DIR,
      operatorToken: secrets.read('operator-token'),
      env,
      operator: operatorApi(env),
    });
    if (withTeamService) team = await (await import('./team-service.ts')).admitTeamService(server);
    Object.assign(server, { databases: [server.sql, ...(team ? [team.sql] : [])], serviceToken: team?.token });
  });
  afterAll(async () => {
    await team?.remove();
    await running.stop();
    await backing.remove();
  });
  return server;
}
