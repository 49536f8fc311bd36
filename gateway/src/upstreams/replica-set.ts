import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { openAnnounced } from './announced.ts';
import { Replica } from './replica.ts';
import type { ReadTable } from './route-table.ts';

export type Resolve = (name: string) => Promise<string[]>;

const resolveWithSystem: Resolve = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

/** A certificate is checked against the name, and both addresses of `localhost` are one process. */
const mayResolveToMany = ({ protocol, hostname }: URL) =>
  protocol === 'http:' && hostname !== 'localhost' && !hostname.startsWith('[') && !isIP(hostname);

/** The replicas of one service: every address of every origin that is listed for it, and those that announce themselves. */
export function openReplicaSet(origins: readonly string[], resolve = resolveWithSystem, readTable?: ReadTable) {
  const sources = origins.map((origin) => {
    const url = new URL(origin);
    // Until a name has been resolved, each connection resolves it.
    return { url, replicas: [new Replica(origin, url.host, readTable)] };
  });
  // Every request asks for these several times, and `flatMap` is slow.
  const listed = () => new Array<Replica>().concat(...sources.map(({ replicas }) => replicas));
  const needsHttps = sources.some(({ url }) => url.protocol === 'https:');
  const announced = openAnnounced(listed, needsHttps, readTable);
  const all = () => [...listed(), ...announced.replicas()];
  let roundRobin = 0;
  let discovering: Promise<void> | undefined;

  async function refresh(source: (typeof sources)[number]): Promise<void> {
    const { url, replicas: known } = source;
    // A resolver that fails says nothing about the replicas, so the known ones stay.
    const found = await resolve(url.hostname).catch(() => []);
    if (found.length === 0) return;
    source.replicas = [...new Set(found)].map((ip) => {
      const address = `http://${isIP(ip) === 6 ? `[${ip}]` : ip}:${url.port || '80'}`;
      return known.find((replica) => replica.address === address) ?? new Replica(address, url.host, readTable);
    });
    for (const replica of known) if (!source.replicas.includes(replica)) replica.retire();
  }

  async function discover(): Promise<void> {
    await Promise.all(sources.filter(({ url }) => mayResolveToMany(url)).map(refresh));
    announced.prune();
  }

  return {
    all,
    /** Those worth trying, the best first: the least busy that are up, round robin, and last those that were refusing. */
    candidates(): Replica[] {
      const replicas = all();
      const first = roundRobin++ % replicas.length;
      return [...replicas.slice(first), ...replicas.slice(0, first)]
        .filter(({ state }) => state !== 'silent')
        .sort((a, b) => Number(a.state !== 'up') - Number(b.state !== 'up') || a.busy - b.busy);
    },
    hear: announced.hear,
    discover: () => (discovering ??= discover().finally(() => (discovering = undefined))),
    /** Learns their routes now. It does not wait for one that is known to hang. */
    refreshTables: () => Promise.all(all().flatMap((replica) => (replica.state === 'silent' ? [] : [replica.probe()]))),
    /** Requests under way finish first. */
    retire: () => {
      for (const replica of all()) replica.retire();
    },
    close: () => Promise.all(all().map((replica) => replica.destroy())),
  };
}

export type ReplicaSet = ReturnType<typeof openReplicaSet>;
