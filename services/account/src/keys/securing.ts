/** "Secure my account": first a new password that shuts everyone else out, and then new keys. */
import { ApiError, type Kept, keyRoutes, LIMITS } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import { bytes } from '../bytes.ts';
import { actorOf, type Change } from '../change.ts';
import type { AccountContext } from '../context.ts';
import {
  isSecuring,
  NO_NEXT_KEY,
  NOT_SECURING,
  readCredentials,
  setPassword,
  shutOutOthers,
  startSessionAlone,
  updateCredentials,
} from '../credentials.ts';
import { factorsOf } from '../second-factor/factors.ts';
import type { AccountTables } from '../tables.ts';
import { hasHash, replaceAllKeys } from './keyring.ts';

const OK = { success: true } as const;

const notUnderWay = () =>
  new ApiError('conflict', 'Securing your account is no longer under way. It was finished or given up, or has lapsed.');

async function readDraft(db: Kysely<AccountTables>, userId: string): Promise<Buffer> {
  const credentials = await readCredentials(db, userId);
  if (!isSecuring(credentials) || !credentials.securing_draft) throw notUnderWay();
  return credentials.securing_draft;
}

async function removeWhatIsNotKept(change: Change, { factorIds, email }: Kept): Promise<void> {
  const { trx, user } = change;
  // First, so that no letter about any of this goes to an intruder.
  if (user.email !== null && user.email !== email) {
    await change.update({ email: null });
    await change.log('email-changed', 'Removed');
  }
  await trx.deleteFrom('backup_codes').where('user_id', '=', user.id).execute();
  for (const { id, name } of await factorsOf(trx, user.id)) {
    if (factorIds.includes(id)) continue;
    await trx.deleteFrom('factors').where('id', '=', id).execute();
    await change.log('second-factor-removed', name);
  }
}

async function giveUp(change: Change): Promise<void> {
  await updateCredentials(change, NOT_SECURING);
  await change.log('securing-given-up');
}

export function serveSecuring({ route, db, change, every }: AccountContext): void {
  route(keyRoutes.startSecuring, async (call) => {
    await change(actorOf(call), async (account) => {
      await setPassword(account, call.body);
      await removeWhatIsNotKept(account, call.body.kept);
      await updateCredentials(account, {
        ...NO_NEXT_KEY,
        securing_until: new Date(Date.now() + LIMITS.securingDays * 24 * 3_600_000),
        securing_draft: bytes(call.body.draft),
      });
      await account.log('securing-started');
    });
    startSessionAlone(call.reply, call.caller);
    return OK;
  });

  route(keyRoutes.getSecuring, async ({ caller }) => ({
    draft: (await readDraft(db, caller.userId)).toString('base64url'),
  }));

  route(keyRoutes.finishSecuring, async (call) => {
    await change(actorOf(call), async (account) => {
      // The draft goes with one password, so this shows that the new wrapping is for the password that works.
      if (!hasHash(await readDraft(account.trx, account.user.id), call.body.draftHash)) throw notUnderWay();
      await replaceAllKeys(account, call.body);
      await updateCredentials(account, { ...NOT_SECURING, password_wrapped_key: bytes(call.body.passwordWrappedKey) });
      // Any device that signed in meanwhile has the old keys.
      await shutOutOthers(account);
      await account.log('account-secured');
    });
    startSessionAlone(call.reply, call.caller);
    return OK;
  });

  route(keyRoutes.giveUpSecuring, (call) =>
    change(actorOf(call), async (account) => {
      await readDraft(account.trx, account.user.id);
      await giveUp(account);
      return OK;
    }),
  );

  every('Ending abandoned securings', 10 * 60_000, async () => {
    const lapsed = await db
      .selectFrom('credentials')
      .select('user_id')
      .where('securing_until', '<=', sql<Date>`now()`)
      .execute();
    for (const { user_id: userId } of lapsed) {
      await change({ userId }, async (account) => {
        const credentials = await readCredentials(account.trx, userId);
        if (credentials.securing_until && !isSecuring(credentials)) await giveUp(account);
      });
    }
  });
}
