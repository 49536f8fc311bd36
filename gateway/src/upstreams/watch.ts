import { operationRoutes, SERVICE_NAMES } from '@holdfast/contracts';
import { addRoute, gaugeMetric, repeat, type Resources } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import type { Directory, Upstream } from './directory.ts';
import type { Replica } from './replica.ts';

const WATCH_MS = 2000;
const reportReplicas = gaugeMetric('holdfast_replicas', 'Replicas that this gateway knows', ['service', 'state']);

/** A service that runs elsewhere is not missing from its usual port here. */
function expectedReplicas({ replicas, isAssumed }: Upstream): Replica[] {
  const [first, ...others] = replicas.all();
  return isAssumed && first?.state !== 'up' && others.length > 0 ? others : replicas.all();
}

const STATES = ['up', 'refusing', 'silent', 'bad-table'];
const stateOf = ({ state, refusal }: Replica) => (state === 'up' && refusal !== undefined ? 'bad-table' : state);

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
    const services = directory.services().map(async (upstream) => ({
      name: upstream.name,
      replicas: await Promise.all(expectedReplicas(upstream).map(describe)),
    }));
    return { services: await Promise.all(services) };
  });

  const stopReporting = reportReplicas(() =>
    directory.services().flatMap((upstream) => {
      const states = expectedReplicas(upstream).map(stateOf);
      return STATES.map(
        (state) => [{ service: upstream.name, state }, states.filter((each) => each === state).length] as const,
      );
    }),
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
