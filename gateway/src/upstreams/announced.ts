import { ANNOUNCE_MS, type Announcement } from '@holdfast/service-kit';
import { Replica } from './replica.ts';
import type { ReadTable } from './route-table.ts';

const FORGET_MS = 5 * ANNOUNCE_MS;
const MAX_REPLICAS = 256;

/**
 * The replicas of one service that nobody listed. Where the operator lists an https address, an announcement cannot
 * move requests onto plain HTTP.
 */
export function openAnnounced(listed: () => Replica[], needsHttps: boolean, readTable?: ReadTable) {
  const heardAt = new Map<Replica, number>();
  const checking = new Set<string>();
  const all = () => [...listed(), ...heardAt.keys()];

  /** An address may be another machine's loopback, or on a network that this gateway is not on. */
  async function reach({ id, origins }: Announcement): Promise<Replica | undefined> {
    const tried = origins
      .map((origin) => new URL(origin))
      .filter(({ protocol }) => !needsHttps || protocol === 'https:')
      // Whichever process is at a known address, its next probe shows.
      .filter(({ origin }) => !all().some(({ address }) => address === origin))
      .map(({ origin, host }) => new Replica(origin, host, readTable));
    const found = await Promise.any(
      tried.map(async (replica) => {
        await replica.probe();
        if (replica.id !== id) throw new Error('Another process, or none');
        return replica;
      }),
    ).catch(() => undefined);
    for (const replica of tried) if (replica !== found) replica.retire();
    return found;
  }

  return {
    replicas: () => [...heardAt.keys()],

    hear: async (announcement: Announcement): Promise<void> => {
      const { id } = announcement;
      const known = all().find((each) => each.id === id);
      if (known && heardAt.has(known)) heardAt.set(known, Date.now());
      if (known || checking.has(id) || heardAt.size + checking.size >= MAX_REPLICAS) return;
      checking.add(id);
      const replica = await reach(announcement).finally(() => checking.delete(id));
      if (replica) heardAt.set(replica, Date.now());
    },

    /** One that still answers stays, so an outage of NATS takes none away. */
    prune(): void {
      for (const [replica, at] of heardAt) {
        const isGone = Date.now() - at > FORGET_MS && (replica.state !== 'up' || replica.refusal !== undefined);
        const isDuplicate =
          all().find(({ id, address }) => id === replica.id || address === replica.address) !== replica;
        if (!isGone && !isDuplicate) continue;
        heardAt.delete(replica);
        replica.retire();
      }
    },
  };
}
