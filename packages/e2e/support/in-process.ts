import { runEverything } from '@holdfast/cli';
import { freePort, newBacking, sqlOn } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll } from 'vitest';

/** The whole server for one test file, in this process so that a test can reach into its database. */
export function useServer(settings = {}) {
  const server = {};
  let backing, running;
  beforeAll(async () => {
    backing = await newBacking();
    const port = await freePort();
    const limits = { HOLDFAST_SIGNUPS_PER_HOUR: '10000', HOLDFAST_REQUESTS_PER_MINUTE: '1000000' };
    running = await runEverything({ ...backing.env, ...limits, PORT: String(port), ...settings }, () => undefined);
    Object.assign(server, { url: `http://127.0.0.1:${port}`, sql: sqlOn(running.resources.database) });
  });
  afterAll(async () => {
    await running.stop();
    await backing.remove();
  });
  return server;
}
