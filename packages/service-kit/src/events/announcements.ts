import type { ServiceName } from '@holdfast/contracts';
import * as z from 'zod';
import { originSetting } from '../settings.ts';

export const ANNOUNCE_MS = 2000;
export const MAX_ORIGINS = 8;

export const replicaOrigin = originSetting('http://10.0.0.5:3105');

/** The gateway uses the first of `origins` at which the process with that id answers. */
export const announcementSchema = z.object({ id: z.uuid(), origins: z.array(replicaOrigin).min(1).max(MAX_ORIGINS) });
export type Announcement = z.output<typeof announcementSchema>;

export interface Announcements {
  send(service: ServiceName, announcement: Announcement): void;
  /** Hears only what that service's own NATS user has published. */
  listen(service: ServiceName, handle: (announcement: Announcement) => void): void;
}
