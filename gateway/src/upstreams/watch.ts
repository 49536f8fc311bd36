import { operationRoutes, SERVICE_NAMES } from '@holdfast/contracts';
import { addRoute, gaugeMetric, repeat, type Resources } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import type { Directory } from './directory.ts';
import type { Replica } from './replica.ts';

const WATCH_MS = 2000;
const reportReplicas = gaugeMetric('holdfast_replicas', 'Replicas that this gateway knows', ['service', 'state']);

async function describe(replica: Replica) {
  const [ready] = await Promise.all([replica.isReady(), replica.probe()]);
  const { address, table, refusal = null } = replica;
  return { address, ready, routes: table?.described.length ?? 0, refusal };
}

/** Keeps track of which services and replicas there are, and tells the operator. */
export async function watchReplicas(
  app: FastifyInstance,
  directory: Directory,
  { bus, log }: Resources,
): Promise<void> {
  await directory.readAdmitted();
  for (const name of SERVICE_NAMES)
    bus.announcements?.listen(name, (announcement) => void directory.get(name)?.replicas.hear(announcement));

  addRoute(app, operationRoutes.getReplicas, async () => {
    await directory.readAdmitted();
    const services = directory.services().map(async ({ name, replicas }) => ({
      name,
      replicas: await Promise.all(replicas.all().map(describe)),
    }));
    return { services: await Promise.all(services) };
  });

  const stopReporting = reportReplicas(() =>
    directory
      .services()
      .flatMap(({ name, replicas }) =>
        ['up', 'refusing', 'silent'].map(
          (state) => [{ service: name, state }, replicas.all().filter((each) => each.state === state).length] as const,
        ),
      ),
  );
  const watchers = [
    repeat('Reading the admitted services', WATCH_MS, log, directory.readAdmitted),
    // It waits for nothing, so one service's slow resolver or replica delays no other.
    repeat('Finding replicas', WATCH_MS, log, () => {
      for (const { replicas, isInProcess } of directory.services()) {
        if (!isInProcess) void replicas.discover();
        // One in this process is taken for silent if the process stalls during a probe, and only another brings it back.
        for (const replica of replicas.all()) if (!isInProcess || replica.state === 'silent') void replica.probe();
      }
      return Promise.resolve();
    }),
  ];
  for (const watcher of watchers) watcher.wake();

  app.addHook('onClose', async () => {
    stopReporting();
    await Promise.all(watchers.map((watcher) => watcher.stop()));
    await Promise.all(directory.services().map(({ replicas }) => replicas.close()));
  });
}
