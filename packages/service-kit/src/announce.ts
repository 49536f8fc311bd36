/** A replica tells the gateways where it listens, so that nobody has to list it. */
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { ServiceName } from '@holdfast/contracts';
import * as z from 'zod';
import { REPLICA_ID } from './http/route-table.ts';
import { repeat, type Repeating } from './repeat.ts';
import type { Resources } from './resources.ts';
import { originSetting, readSettings } from './settings.ts';

export const ANNOUNCE_MS = 2000;
const MAX_ORIGINS = 8;

const origin = originSetting('http://10.0.0.5:3105');

/** The gateway uses the first of `origins` at which the process with that id answers. */
export const announcementSchema = z.object({ id: z.uuid(), origins: z.array(origin).min(1).max(MAX_ORIGINS) });
export type Announcement = z.output<typeof announcementSchema>;

export interface Announcements {
  send(service: ServiceName, announcement: Announcement): void;
  /** Only a service's own NATS user can publish to its subject. */
  listen(service: ServiceName, handle: (announcement: Announcement) => void): void;
}

function hostsFor(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, scopeid }) => family === 'IPv4' || (host === '::' && !scopeid))
    .sort((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => address);
}

export function announceReplica(service: ServiceName, port: number, { env, settings, bus, log }: Resources): Repeating {
  const given = readSettings(z.object({ HOLDFAST_REPLICA_URL: origin.optional() }), env).HOLDFAST_REPLICA_URL;
  const origins = given
    ? [given]
    : hostsFor(settings.host).map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
  return repeat('Announcing this replica', ANNOUNCE_MS, log, () =>
    Promise.resolve(bus.announcements?.send(service, { id: REPLICA_ID, origins: origins.slice(0, MAX_ORIGINS) })),
  );
}
