import { type DomainEvent, planAllows } from '@holdfast/contracts';
import { ALERT_KINDS, type AlertKind } from '@holdfast/security-core';
import { type Kysely, sql, type Transaction } from 'kysely';
import { digestEmail } from './digest-email.ts';
import { readNotifications, isEnabled } from '../notifications/preferences.ts';
import { queueOwnerEmail } from '../notifications/owner-emails.ts';
import type { MailTables } from '../tables.ts';

const KINDS = new Map<string, AlertKind>(Object.entries(ALERT_KINDS));

export async function recordFindings(db: Kysely<MailTables>, { id, data }: DomainEvent<'alerts.raised'>) {
  const rows = data.alerts
    .filter(({ kind, count }) => count > 0 && KINDS.get(kind)?.emailSetting)
    .map(({ kind, count }) => ({ event_id: id, kind, user_id: data.userId, count }));
  if (rows.length === 0) return;
  await db
    .insertInto('findings')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Locks the account's row, so one replica gathers all its findings. Those of an account that `account.changed` has not yet brought wait. */
function claimAccount(trx: Transaction<MailTables>, waitSeconds: number) {
  const due = trx
    .selectFrom('findings')
    .select('user_id')
    .where(sql<boolean>`not gathered`)
    .where('raised_at', '<=', sql<Date>`now() - ${waitSeconds}::int * interval '1 second'`);
  return trx
    .selectFrom('accounts')
    .selectAll()
    .where('user_id', 'in', due)
    .limit(1)
    .forUpdate()
    .skipLocked()
    .executeTakeFirst();
}

async function takeEnabledFindings(trx: Transaction<MailTables>, userId: string): Promise<Map<AlertKind, number>> {
  const findings = await trx
    .updateTable('findings')
    .set({ gathered: true })
    .where('user_id', '=', userId)
    .where(sql<boolean>`not gathered`)
    .returning(['kind', 'count'])
    .execute();
  const preferences = await readNotifications(trx, userId);
  const counts = new Map<AlertKind, number>();
  for (const { kind: name, count } of findings) {
    const kind = KINDS.get(name);
    if (kind?.emailSetting && isEnabled(preferences, kind.emailSetting))
      counts.set(kind, (counts.get(kind) ?? 0) + count);
  }
  return counts;
}

/**
 * Gathers one account's findings into a digest. Resolves to false if no account has any that are due. The plan, the
 * address and the toggles are read only now, since events come in any order.
 */
export async function queueNextDigest(
  trx: Transaction<MailTables>,
  waitSeconds: number,
  publicUrl: string,
): Promise<boolean> {
  const account = await claimAccount(trx, waitSeconds);
  if (!account) return false;
  const { user_id: userId, username, email, plan, closed } = account;
  const counts = await takeEnabledFindings(trx, userId);
  if (counts.size > 0 && email && !closed && planAllows(plan, 'finding-emails')) {
    await queueOwnerEmail(trx, digestEmail({ userId, username, email }, counts), publicUrl);
  }
  return true;
}
