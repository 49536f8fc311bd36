import { type DomainEvent, planAllows } from '@holdfast/contracts';
import { ALERT_KINDS, type AlertKind } from '@holdfast/security-core';
import { type Kysely, sql, type Transaction } from 'kysely';
import { digestEmail } from './digest-email.ts';
import { readNotifications, wants } from './notifications.ts';
import { queueOwnerEmail } from './owner-emails.ts';
import type { MailContext, MailTables } from './tables.ts';

const POLL_MS = 1000;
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

/** Holds the account's row, so one replica gathers all its findings. Those of an account not yet announced wait. */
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

async function takeWantedFindings(trx: Transaction<MailTables>, userId: string): Promise<Map<AlertKind, number>> {
  const findings = await trx
    .updateTable('findings')
    .set({ gathered: true })
    .where('user_id', '=', userId)
    .where(sql<boolean>`not gathered`)
    .returning(['kind', 'count'])
    .execute();
  const chosen = await readNotifications(trx, userId);
  const counts = new Map<AlertKind, number>();
  for (const { kind: name, count } of findings) {
    const kind = KINDS.get(name);
    if (kind?.emailSetting && wants(chosen, kind.emailSetting)) counts.set(kind, (counts.get(kind) ?? 0) + count);
  }
  return counts;
}

/** The plan, the address and the toggles are read when the email is made, since events come in any order. */
export function gatherDigests({ commit, every, settings }: MailContext, waitSeconds: number): void {
  const gatherer = every('Gathering findings', POLL_MS, () =>
    commit(async (trx) => {
      const account = await claimAccount(trx, waitSeconds);
      if (!account) return;
      const { user_id: userId, username, email, plan, closed } = account;
      const counts = await takeWantedFindings(trx, userId);
      if (counts.size > 0 && email && !closed && planAllows(plan, 'finding-emails')) {
        await queueOwnerEmail(trx, digestEmail({ userId, username, email }, counts), settings.publicUrl);
      }
      gatherer.wake();
    }),
  );
}
