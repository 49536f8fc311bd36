import * as z from 'zod';
import { idSchema, revisionSchema } from './fields.ts';

/** The data of each event that services publish. */
export const EVENTS = {
  'account.registered': z.object({ userId: idSchema }),
  'account.device-added': z.object({ userId: idSchema, deviceId: idSchema }),
  'vault.changed': z.object({ userId: idSchema, revision: revisionSchema }),
};

export type EventType = keyof typeof EVENTS;
export type EventData<T extends EventType> = z.output<(typeof EVENTS)[T]>;

export interface DomainEvent<T extends EventType = EventType> {
  /** The same on every delivery, so a consumer can tell a repeat. */
  id: string;
  type: T;
  data: EventData<T>;
}
