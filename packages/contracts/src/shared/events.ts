import * as z from 'zod';
import { MONITORED_TYPES } from '../dark-web/routes.ts';
import { addressReportSchema, breachMarkSchema } from '../scans/address-report.ts';
import { EMERGENCY_EVENTS } from '../vault/emergency.ts';
import { idSchema, revisionSchema } from './fields.ts';
import { planSchema } from './plans.ts';
import { FINDING_SEVERITIES } from './severity.ts';

/** The data of each event that services publish. */
export const EVENTS = {
  'account.registered': z.object({ userId: idSchema }),
  'account.device-added': z.object({ userId: idSchema, deviceId: idSchema }),
  /** The account as it now stands, after any change to it or its devices. The highest `sequence` is the latest. */
  'account.changed': z.object({
    userId: idSchema,
    sequence: z.int(),
    username: z.string(),
    email: z.string().nullable(),
    plan: planSchema,
    closed: z.boolean(),
  }),
  /** `kind` is one of SECURITY_EVENTS. `email` is where to tell of it: after a change of address, the old one. */
  'account.security-event': z.object({
    userId: idSchema,
    kind: z.string(),
    at: z.iso.datetime(),
    username: z.string(),
    email: z.string().nullable(),
    device: z.string().nullable(),
    address: z.string().nullable(),
    detail: z.string().nullable(),
  }),
  /** Every part then deletes all that it has of this user, once it has seen that the account is gone. */
  'account.erased': z.object({ userId: idSchema }),
  /** For this user's security log. `detail` names the other person. */
  'vault.emergency-event': z.object({
    userId: idSchema,
    kind: z.enum(EMERGENCY_EVENTS),
    detail: z.string().nullable(),
  }),
  'vault.exported': z.object({ userId: idSchema, deviceId: idSchema, address: z.string() }),
  /** One for each member of the vault. `vaultId` is absent for that user's own vault. */
  'vault.changed': z.object({ userId: idSchema, revision: revisionSchema, vaultId: idSchema.optional() }),
  /**
   * How any service raises or clears alerts. `key` tells one finding of a kind from another, and `sequence` must rise
   * with each report about the same key.
   */
  'alert.reported': z.object({
    userId: idSchema,
    sequence: z.int(),
    alerts: z.array(
      z.object({
        kind: z.string(),
        key: z.string(),
        itemId: idSchema.nullable(),
        active: z.boolean(),
        /** What it is about, where the server knows, such as a device's name. Never text from a vault. */
        subject: z.string().optional(),
        /** When this becomes another, the alert is a new one, even if it was dismissed. */
        occurrence: z.string().optional(),
        /** In place of its kind's own words. */
        particulars: z
          .object({
            severity: z.enum(FINDING_SEVERITIES),
            description: z.string(),
            path: z.string(),
            title: z.string().optional(),
            /** Alerts with one cause are listed as one. */
            cause: z.string().optional(),
            /** The alert that is listed for that cause, while it is active. */
            sameAs: z.object({ kind: z.string(), key: z.string() }).optional(),
          })
          .optional(),
      }),
    ),
  }),
  /** Alerts that have just become active, counted by kind. */
  'alerts.raised': z.object({ userId: idSchema, alerts: z.array(z.object({ kind: z.string(), count: z.int() })) }),
  /** A job or what it found has changed. The user's browsers take it as a hint to look, and so do the workers of `dueKind`. */
  'scans.changed': z.object({ userId: idSchema, service: z.string(), dueKind: z.string().optional() }),
  /**
   * Asks `dark-web`, which alone calls breach sources, to look an email address up now. Null means that the subject
   * is gone. The latest `at` wins.
   */
  'address.wanted': z.object({
    userId: idSchema,
    service: z.string(),
    subjectId: idSchema,
    address: z.string().nullable(),
    at: z.iso.datetime(),
    /** It was asked for at a private server's own computer, so it needs no approval. */
    isPrivate: z.boolean().optional(),
  }),
  /** The answer, sent again whenever more is known. `at` is the database's time when it was put together. */
  'address.reported': z.object({
    userId: idSchema,
    service: z.string(),
    subjectId: idSchema,
    address: z.string(),
    at: z.iso.datetime(),
    report: addressReportSchema,
  }),
  /** Tells `dark-web` of marks on breaches of an address or other monitored value. */
  'address.marked': z.object({
    userId: idSchema,
    type: z.enum(MONITORED_TYPES),
    value: z.string(),
    marks: z.array(breachMarkSchema).min(1),
  }),
  /** Asks `mail` to send an address's owner the link, at `path`, by which they allow it to be looked up. */
  'address.confirmation-wanted': z.object({
    userId: idSchema,
    requestId: idSchema,
    address: z.string(),
    path: z.string(),
  }),
  /** What `mail` did with that request. After `no-mail`, from a server that sends none, the operator decides. */
  'address.confirmation-handled': z.object({
    userId: idSchema,
    requestId: idSchema,
    outcome: z.enum(['sent', 'capped', 'no-mail']),
  }),
  /** Something that this user shares or is offered has changed. Their browsers take it as a hint to look. */
  'sharing.changed': z.object({ userId: idSchema }),
  'alerts.changed': z.object({ userId: idSchema }),
};

export type EventType = keyof typeof EVENTS;
export type EventData<T extends EventType> = z.output<(typeof EVENTS)[T]>;

export interface DomainEvent<T extends EventType = EventType> {
  /** The same on every delivery, so a consumer can tell a repeat. */
  id: string;
  type: T;
  data: EventData<T>;
  /** The request that caused it, for the logs. */
  requestId?: string;
}
