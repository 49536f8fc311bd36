import type { ChecklistStep } from '@holdfast/contracts';
import { ADDRESS_CHECK, type CheckName, databaseTime, LOGIN_CHECKS } from '@holdfast/scan-kit';
import { type AccountChange, tablesOf } from '../tables.ts';

/**
 * What was learnt of one address or login says nothing of the next, so its checks start again. Taking it away fixes
 * nothing, so its findings count until those checks have run.
 */
async function resetChecks({ trx, subject }: AccountChange, checks: CheckName[]): Promise<void> {
  const names = checks.map(({ name }) => name);
  // Under keys that no check gives, so that the same problem in the next one is a new finding, without the old mark.
  await trx
    .updateTable('findings')
    .set((row) => ({ key: row.cast<string>('id', 'text') }))
    .where('subject_id', '=', subject.id)
    .where('check_name', 'in', names)
    .execute();
  await trx.deleteFrom('checks').where('subject_id', '=', subject.id).where('name', 'in', names).execute();
}

export const toAddress = (email: string | null | undefined) => (email ? email.toLowerCase() : null);

export async function setAddress(change: AccountChange, email: string | null): Promise<void> {
  const { emit, subject, setData } = change;
  if (email === subject.data.email) return;
  await resetChecks(change, [ADDRESS_CHECK]);
  await setData({ ...subject.data, email });
  // So that `dark-web` lets go of the old one. The new one goes to it with the next scan.
  const at = (await databaseTime(tablesOf(change))).toISOString();
  emit('address.wanted', { userId: subject.userId, service: 'social', subjectId: subject.id, address: null, at });
}

export async function setLogin(change: AccountChange, vaultId: string | null): Promise<void> {
  const { trx, subject } = change;
  if (vaultId === subject.vaultId) return;
  await resetChecks(change, Object.values(LOGIN_CHECKS));
  await trx.updateTable('subjects').set({ vault_id: vaultId, verdict: null }).where('id', '=', subject.id).execute();
}

export async function setTick(change: AccountChange, step: ChecklistStep, isTicked: boolean): Promise<void> {
  const [trx, { id }] = [tablesOf(change), change.subject];
  const query = isTicked
    ? trx
        .insertInto('ticks')
        .values({ subject_id: id, step })
        .onConflict((conflict) => conflict.doNothing())
    : trx.deleteFrom('ticks').where('subject_id', '=', id).where('step', '=', step);
  await query.execute();
}
