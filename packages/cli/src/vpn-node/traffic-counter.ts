import { idSchema, trafficSchema, type VpnPeer, type VpnPeerStats, wireGuardKeySchema } from '@holdfast/contracts';
import * as z from 'zod';
import type { PeerCounters } from './wireguard.ts';

export const entriesSchema = z.array(
  z.object({
    connectionId: idSchema,
    publicKey: wireGuardKeySchema,
    total: trafficSchema,
    /** WireGuard's counters when they were last read. Null once the peer is off the interface. */
    counters: trafficSchema.extend({ handshakeAt: z.int() }).nullable(),
  }),
);
export type Entry = z.output<typeof entriesSchema>[number];

/** A counter that has gone down has started again from zero. */
const growth = (before: number, now: number) => (now >= before ? now - before : now);

/** Turns WireGuard's counters, which a restart resets, into totals for each connection, which only rise. */
export class TrafficCounter {
  readonly #entries: Map<string, Entry>;

  constructor(entries: Entry[]) {
    this.#entries = new Map(entries.map((entry) => [entry.connectionId, entry]));
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  count(peers: ReadonlyMap<string, PeerCounters>): void {
    for (const entry of this.#entries.values()) {
      const [before, now] = [entry.counters, peers.get(entry.publicKey) ?? null];
      if (!before) continue;
      entry.counters = now;
      if (!now) continue;
      entry.total.sent += growth(before.sent, now.sent);
      entry.total.received += growth(before.received, now.received);
    }
  }

  /** Null is unlimited. It goes on falling while the service cannot be reached. */
  bytesLeft({ connectionId, counted, stopAtBytes }: VpnPeer): number | null {
    const { sent, received } = this.#entries.get(connectionId)?.total ?? counted;
    return stopAtBytes === null ? null : Math.max(0, stopAtBytes - sent - received);
  }

  /** Returns the keys of the peers that stay. Every other must come off the interface before `open`. */
  closeAllBut(wanted: VpnPeer[]): Set<string> {
    const ids = new Set(wanted.map(({ connectionId }) => connectionId));
    for (const entry of this.#entries.values()) if (!ids.has(entry.connectionId)) entry.counters = null;
    return new Set(this.entries.filter(({ counters }) => counters).map(({ publicKey }) => publicKey));
  }

  /** Returns the peers to put on the interface, where each starts from zero and needs a new handshake. */
  open(wanted: VpnPeer[]): VpnPeer[] {
    const added = wanted.filter(({ connectionId }) => !this.#entries.get(connectionId)?.counters);
    for (const { connectionId, publicKey, counted } of added) {
      const total = this.#entries.get(connectionId)?.total ?? { ...counted };
      const counters = { sent: 0, received: 0, handshakeAt: 0 };
      this.#entries.set(connectionId, { connectionId, publicKey, total, counters });
    }
    return added;
  }

  readings(nowSeconds: number): VpnPeerStats[] {
    return this.entries.map(({ connectionId, total, counters }) => ({
      connectionId,
      ...total,
      handshakeSecondsAgo: counters?.handshakeAt ? Math.max(0, Math.floor(nowSeconds - counters.handshakeAt)) : null,
    }));
  }

  /** Call it when the service has taken the readings. */
  forgetClosed(): void {
    for (const { connectionId, counters } of this.entries) if (!counters) this.#entries.delete(connectionId);
  }
}
