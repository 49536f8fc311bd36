import { PRUNING_MS, type Retention } from '@holdfast/service-kit';
import type { AccountContext } from './context.ts';
import { signOutExcessDevices } from './devices/excess-devices.ts';
import { deleteOldInvitations } from './invitations/store.ts';
import { expireSecurings } from './keys/expire-securings.ts';
import { sendRestoreNotices } from './restores/restores.ts';
import { sweepAttempts } from './sign-in/sweep-attempts.ts';
import { eraseClosedAccounts } from './users/close.ts';

const ERASURE_CHECK_MS = 5000;

const RETENTION: Retention[] = [
  // By kind, so that a flood of one kind cannot push an intruder's other doings out of the log.
  {
    table: 'account.security_events',
    by: 'created_at',
    days: 365,
    newest: { count: 1000, per: ['user_id', 'kind'], firstOfDay: 10 },
  },
  // Never by age: a lost device must hear that it was signed out, however late it asks.
  { table: 'account.device_sign_outs', by: 'signed_out_at', newest: { count: 10_000, per: ['user_id'] } },
];

export function addJobs(context: AccountContext): void {
  const { every, retain } = context;

  /** For a task that works in batches, and resolves to whether more may be left. */
  function everyInBatches(name: string, intervalMs: number, task: () => Promise<boolean>): void {
    const timer = every(name, intervalMs, async () => {
      if (await task()) timer.wake();
    });
  }

  retain(RETENTION);
  every('Erasing closed accounts', ERASURE_CHECK_MS, () => eraseClosedAccounts(context));
  every('Deleting old invitations', 60 * 60_000, () => deleteOldInvitations(context));
  every('Expiring abandoned securings', 10 * 60_000, () => expireSecurings(context));
  every('Sweeping sign-in attempts', 60_000, () => sweepAttempts(context));
  everyInBatches('Telling users of a restore', 10 * 60_000, () => sendRestoreNotices(context));
  everyInBatches('Signing out excess devices', PRUNING_MS, () => signOutExcessDevices(context));
}
