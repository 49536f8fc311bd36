/**
 * Tells a browser whether to delete its offline key. After a restore that key may hold newer keys than the server has,
 * so "signed out" is said only where it cannot be an effect of the restore.
 */
import type { accountRoutes, DeviceStatus, RouteRequest } from '@holdfast/contracts';
import type { SecurityEventKind } from '@holdfast/security-core';
import { type Kysely, sql } from 'kysely';
import { hashSecret } from '../credentials/bytes.ts';
import type { AccountTables } from '../tables.ts';

/** `signedInAt` is by the gateway's clock. Identity tokens already fail if that is a minute from this service's. */
const CLOCK_SKEW_MS = 2 * 60_000;

/** What release 0.1 logged as it signed devices out. */
const SIGN_OUTS: SecurityEventKind[] = ['device-signed-out', 'password-changed', 'recovered', 'closed'];

export interface DeviceFacts {
  hasAccount: boolean;
  isErased: boolean;
  isActive: boolean;
  signedOutAt: Date | null;
  /** The device is listed as inactive, or the account's log has a sign-out. Release 0.1 left no other record. */
  hasTraceOfSignOut: boolean;
  /** The server's latest restore. */
  restoredAt: Date | null;
  /** When the device says that it was last signed in. An offline key that release 0.1 stored does not say. */
  signedInAt: Date | null;
}

const isBefore = (a: Date | null, b: Date | null) => b !== null && (a === null || a < b);

function wasSignedOut({ signedOutAt, hasTraceOfSignOut, restoredAt, signedInAt }: DeviceFacts): boolean {
  // A trace counts only for a key that release 0.1 stored, and only if no restore can have lost the device.
  if (!signedOutAt) return hasTraceOfSignOut && !signedInAt && !restoredAt;
  // The record came from a dump, and the device may have signed in again after that was taken.
  if (isBefore(signedOutAt, restoredAt)) return signedInAt !== null && signedInAt < signedOutAt;
  // The same, where the database was put back from a plain copy, which leaves no note of a restore.
  return !signedInAt || signedInAt.getTime() < signedOutAt.getTime() + CLOCK_SKEW_MS;
}

export function standingOf(facts: DeviceFacts): DeviceStatus {
  if (!facts.hasAccount) return facts.isErased ? 'signed-out' : 'unknown';
  if (facts.isActive) return isBefore(facts.signedInAt, facts.restoredAt) ? 'rewound' : 'signed-in';
  return wasSignedOut(facts) ? 'signed-out' : 'rewound';
}

/** Also records that the device was seen, at `address`. */
export async function readStanding(
  db: Kysely<AccountTables>,
  { userId, deviceToken, signedInAt }: RouteRequest<typeof accountRoutes.getDeviceStanding>['body'],
  address: string,
): Promise<DeviceStatus> {
  const tokenHash = hashSecret(deviceToken);
  const isThisDevice = sql<boolean>`user_id = ${userId} and token_hash = ${tokenHash}`;
  await db
    .updateTable('devices')
    .set({ last_seen: sql`now()`, last_address: address })
    .where(isThisDevice)
    .where('is_active', '=', true)
    .where('last_seen', '<', sql<Date>`now() - interval '1 minute'`)
    .execute();
  const facts = await db
    .selectNoFrom([
      sql<boolean>`exists (select from account.users where id = ${userId})`.as('hasAccount'),
      sql<boolean>`exists (select from account.erased_users where id_hash = sha256(${userId}::text::bytea))`.as(
        'isErased',
      ),
      sql<boolean>`exists (select from account.devices where ${isThisDevice} and is_active)`.as('isActive'),
      sql<Date | null>`(select signed_out_at from account.device_sign_outs where ${isThisDevice})`.as('signedOutAt'),
      sql<boolean>`exists (select from account.devices where ${isThisDevice}) or exists (
          select from account.security_events where user_id = ${userId} and kind in (${sql.join(SIGN_OUTS)}))`.as(
        'hasTraceOfSignOut',
      ),
      sql<Date | null>`(select max(restored_at) from account.restores)`.as('restoredAt'),
    ])
    .executeTakeFirstOrThrow();
  return standingOf({ ...facts, signedInAt: signedInAt ? new Date(signedInAt) : null });
}
