import { ownersOf } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import type { Upstreams } from '../settings.ts';
import { openReplicaSet, type ReplicaSet } from './replica-set.ts';
import { type ReadTable, tableReader, TableRefused } from './route-table.ts';

export interface Admitted {
  name: string;
  prefix: string;
  addresses: string[];
}

export interface Upstream {
  name: string;
  replicas: ReplicaSet;
  isInProcess?: true;
  isAssumed?: boolean;
}

/** Every service that this gateway routes to: Holdfast's own, and those that the operator has admitted. */
export function openDirectory(own: Partial<Upstreams>, listAdmitted: () => Promise<Admitted[]>, log: Log) {
  const upstreams = new Map<string, Upstream & { admittedAs?: string }>();
  let ownerOf = ownersOf([]);
  let reading = Promise.resolve();

  function loggingRefusals(service: string): ReadTable {
    const read = tableReader(service, (path) => ownerOf(path));
    let logged: string | undefined;
    return (response) =>
      read(response).catch((error: unknown) => {
        if (error instanceof TableRefused && error.message !== logged) {
          logged = error.message;
          log.error({ upstream: service, reason: logged }, 'A route table was refused');
        }
        throw error;
      });
  }

  const open = (name: string, origins: readonly string[]) => openReplicaSet(origins, undefined, loggingRefusals(name));
  for (const [name, { origins, ...rest }] of Object.entries(own))
    upstreams.set(name, { name, replicas: open(name, origins), ...rest });

  async function read(): Promise<void> {
    // A later Holdfast may bring a service of a name that a team has.
    const admitted = (await listAdmitted()).filter(({ name }) => !Object.hasOwn(own, name));
    const wanted = new Map(admitted.map((service) => [service.name, JSON.stringify(service)]));
    ownerOf = ownersOf(admitted);
    for (const { name, replicas, admittedAs } of upstreams.values()) {
      if (admittedAs === wanted.get(name)) continue;
      upstreams.delete(name);
      replicas.retire();
    }
    for (const { name, addresses } of admitted)
      if (!upstreams.has(name))
        upstreams.set(name, { name, replicas: open(name, addresses), admittedAs: wanted.get(name) });
  }

  return {
    services: (): Upstream[] => [...upstreams.values()],
    get: (name: string): Upstream | undefined => upstreams.get(name),
    ownerOf: (path: string) => ownerOf(path),
    /** One after another, so that a slow read cannot undo a later one. */
    readAdmitted: () => (reading = reading.then(read, read)),
  };
}

export type Directory = ReturnType<typeof openDirectory>;
