/** A replica tells the gateways where it listens, so that nobody has to list it. */
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { ServiceName } from '@holdfast/contracts';
import * as z from 'zod';
import { ANNOUNCE_MS, MAX_ORIGINS, replicaOrigin } from './events/announcements.ts';
import { REPLICA_ID } from './http/route-table.ts';
import { repeat, type Repeating } from './repeat.ts';
import type { Resources } from './resources.ts';
import { readSettings } from './settings.ts';

function hostsFor(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, scopeid }) => family === 'IPv4' || (host === '::' && !scopeid))
    .sort((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => address);
}

export function announceReplica(service: ServiceName, port: number, { env, settings, bus, log }: Resources): Repeating {
  const given = readSettings(z.object({ HOLDFAST_REPLICA_URL: replicaOrigin.optional() }), env).HOLDFAST_REPLICA_URL;
  const origins = given
    ? [given]
    : hostsFor(settings.host).map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
  const announce = () => bus.announcements?.send(service, { id: REPLICA_ID, origins: origins.slice(0, MAX_ORIGINS) });
  // It throws if NATS has closed the connection, and `repeat` catches only rejections.
  return repeat('Announcing this replica', ANNOUNCE_MS, log, () => Promise.resolve().then(announce));
}
