import * as z from 'zod';
import { idSchema, revisionSchema } from './fields.ts';

/** The data of each event that services publish. */
export const EVENTS = {
  'account.registered': z.object({ userId: idSchema }),
  'account.device-added': z.object({ userId: idSchema, deviceId: idSchema }),
  'vault.changed': z.object({ userId: idSchema, revision: revisionSchema }),
  /**
   * How any service raises or clears alerts. `key` tells one finding of a kind from another, and `sequence` must rise
   * with each report about the same key.
   */
  'alert.reported': z.object({
    userId: idSchema,
    sequence: z.int(),
    alerts: z.array(z.object({ kind: z.string(), key: z.string(), itemId: idSchema.nullable(), active: z.boolean() })),
  }),
  'alerts.changed': z.object({ userId: idSchema }),
};

export type EventType = keyof typeof EVENTS;
export type EventData<T extends EventType> = z.output<(typeof EVENTS)[T]>;

export interface DomainEvent<T extends EventType = EventType> {
  /** The same on every delivery, so a consumer can tell a repeat. */
  id: string;
  type: T;
  data: EventData<T>;
}
