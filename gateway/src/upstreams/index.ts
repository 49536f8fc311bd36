import { operationRoutes, SERVICE_NAMES } from '@holdfast/contracts';
import { addRoute, gaugeMetric, repeat, type Resources } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import type { Upstreams } from '../settings.ts';
import { proxyTo, type ProxyParts } from './proxy.ts';
import { openReplicaSet } from './replica-set.ts';

const WATCH_MS = 2000;
const reportReplicas = gaugeMetric('holdfast_replicas', 'Replicas that this gateway knows', ['service', 'state']);

/** Routes each service's part of the API to its replicas, and keeps track of which there are. */
export async function proxyServices(
  app: FastifyInstance,
  { log }: Resources,
  { upstreams, ...parts }: ProxyParts & { upstreams: Upstreams },
): Promise<void> {
  const services = SERVICE_NAMES.map((name) => ({ name, replicas: openReplicaSet(upstreams[name].origins) }));
  for (const { name, replicas } of services) await proxyTo(app, name, replicas, parts);

  addRoute(app, operationRoutes.getReplicas, async () => ({
    services: await Promise.all(
      services.map(async ({ name, replicas }) => ({
        name,
        replicas: await Promise.all(
          replicas.all().map(async (replica) => ({ address: replica.address, ready: await replica.isReady() })),
        ),
      })),
    ),
  }));

  const stopReporting = reportReplicas(() =>
    services.flatMap(({ name, replicas }) =>
      ['up', 'refusing', 'silent'].map(
        (state) => [{ service: name, state }, replicas.all().filter((each) => each.state === state).length] as const,
      ),
    ),
  );
  const watchers = services
    .filter(({ name }) => !upstreams[name].isInProcess)
    .flatMap(({ name, replicas }) => [
      repeat(`Finding ${name} replicas`, WATCH_MS, log, replicas.discover),
      repeat(`Probing ${name} replicas`, WATCH_MS, log, async () => {
        for (const replica of replicas.all()) replica.probe();
      }),
    ]);
  for (const watcher of watchers) watcher.wake();

  app.addHook('onClose', async () => {
    stopReporting();
    await Promise.all(watchers.map((watcher) => watcher.stop()));
    await Promise.all(services.map(({ replicas }) => replicas.close()));
  });
}
