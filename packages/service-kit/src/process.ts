/** The life of a server process, from its first port to its last connection. */
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { closeApp, startDraining } from './http/drain.ts';
import { type Address, listen, requireFreePort } from './http/listen.ts';
import { buildMetricsApp } from './metrics/server.ts';
import { closeResources, type Resources } from './resources.ts';
import { countSetting, type Environment, readSettings } from './settings.ts';

export interface Process {
  resources: Resources;
  stop(): Promise<void>;
}

export type CloseOnStop = (app: FastifyInstance) => FastifyInstance;

const schema = z.object({
  HOLDFAST_METRICS_PORT: countSetting(1, 65535).optional(),
  HOLDFAST_DRAIN_SECONDS: countSetting(0, 3600).default(5),
});

/** Opens what a process needs and runs `start`. Whatever was opened is closed again, in reverse, on failure or stop. */
export async function runProcess<Started>(
  env: Environment,
  address: Address,
  open: () => Promise<Resources>,
  start: (resources: Resources, closeOnStop: CloseOnStop) => Promise<Started>,
): Promise<Process & Started> {
  const { HOLDFAST_METRICS_PORT: metricsPort, HOLDFAST_DRAIN_SECONDS: drainSeconds } = readSettings(schema, env);
  await requireFreePort(address);
  const resources = await open();
  const apps: FastifyInstance[] = [];
  async function stop() {
    const outermost = apps.at(-1);
    if (outermost) await startDraining(outermost);
    for (const app of apps.toReversed()) await closeApp(app, drainSeconds * 1000);
    await closeResources(resources);
  }
  try {
    if (metricsPort) {
      const metrics = buildMetricsApp();
      apps.push(metrics);
      await listen(metrics, { host: resources.settings.host, port: metricsPort, setting: 'HOLDFAST_METRICS_PORT' });
    }
    const started = await start(resources, (app) => {
      apps.push(app);
      return app;
    });
    return { ...started, resources, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts, says where, and stops cleanly on a signal. One that comes during start-up takes effect after it. */
export async function untilSignal<Running extends Process & { url: string }>(
  title: string,
  start: () => Promise<Running>,
  whileRunning?: (running: Running, stopping: AbortSignal) => void,
): Promise<void> {
  // The listeners stay: under npm, one Ctrl-C arrives twice.
  const signalled = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  const running = await start();
  console.log(`${title} is running at ${running.url}`);
  const stopping = new AbortController();
  whileRunning?.(running, stopping.signal);
  await signalled;
  stopping.abort();
  await running.stop();
  console.log(`${title} has stopped.`);
}
