import type { SignInReply } from '@holdfast/contracts';
import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import type { Change } from '../users/change.ts';
import { stepOfCode } from './authenticator-app.ts';
import { useBackupCode } from './backup-codes.ts';
import { type FactorRow, factorsOf } from './factors.ts';
import { checkAssertion, type Place } from './security-key.ts';

/** Whatever passes is used up, in a transaction that locks the account, so nothing can be replayed. */
export async function checkSecondFactor(
  { opaque }: AccountContext,
  change: Change,
  { code, assertion }: SignInReply,
  { challenge, ...place }: Place & { challenge: string | null },
): Promise<boolean> {
  const { trx, user } = change;
  const factors = await factorsOf(trx, user.id);

  async function accept({ id }: FactorRow, counter: number): Promise<true> {
    await trx
      .updateTable('factors')
      .set({ counter, used_at: sql`now()` })
      .where('id', '=', id)
      .execute();
    return true;
  }

  if (assertion) {
    const key = factors.find(({ credential_id }) => credential_id === assertion.id);
    if (!key || !challenge) return false;
    const counter = await checkAssertion(place, challenge, key, assertion);
    return counter !== undefined && accept(key, counter);
  }
  if (code === undefined) return false;
  const app = factors.find(({ kind }) => kind === 'app');
  const step = app && stepOfCode(opaque, user.id, app.key, code);
  if (app && step !== undefined) return step > app.counter && accept(app, step);
  if (!(await useBackupCode(opaque, change, code))) return false;
  await change.log('backup-code-used');
  return true;
}
