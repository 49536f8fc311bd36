import { ApiError, factorRoutes } from '@holdfast/contracts';
import type { Call } from '@holdfast/service-kit';
import { type Insertable, sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { signOutOthers, startOnlySession } from '../credentials/credentials.ts';
import { createAppSecret, stepOfCode } from '../second-factor/authenticator-app.ts';
import { replaceBackupCodes } from '../second-factor/backup-codes.ts';
import { factorsOf } from '../second-factor/factors.ts';
import { keyCreationOptions, readNewKey } from '../second-factor/security-key.ts';
import type { AccountTables, FactorKind } from '../tables.ts';
import { actorOf, type Change } from '../users/change.ts';
import { readUser } from '../users/users.ts';

const MAX_FACTORS = 10;

type NewFactor = Omit<Insertable<AccountTables['factors']>, 'user_id'>;

export function addSecondFactorRoutes({ route, db, change, opaque, limiter, settings }: AccountContext): void {
  /** Beginning needs a fresh proof. Finishing needs what was handed out then, on the same device. */
  async function beginEnrolment(
    { userId, deviceId }: { userId: string; deviceId: string },
    kind: FactorKind,
    secret: Buffer,
  ): Promise<void> {
    const values = { device_id: deviceId, secret, expires_at: sql<Date>`now() + interval '15 minutes'` };
    await db
      .insertInto('transient_enrolments')
      .values({ user_id: userId, kind, ...values })
      .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet(values))
      .execute();
  }

  async function takeEnrolment({ trx, user, actor }: Change, kind: FactorKind): Promise<Buffer> {
    const { secret } = await trx
      .deleteFrom('transient_enrolments')
      .where('user_id', '=', user.id)
      .where('kind', '=', kind)
      .where('device_id', '=', actor.deviceId ?? null)
      .where('expires_at', '>', sql<Date>`now()`)
      .returning('secret')
      .executeTakeFirstOrThrow(() => new ApiError('conflict', 'This set-up took too long. Close it and start again.'));
    return secret;
  }

  async function add(account: Change, factor: NewFactor) {
    const { trx, user } = account;
    const factors = await factorsOf(trx, user.id);
    if (factors.length >= MAX_FACTORS)
      throw new ApiError('conflict', `An account can have ${MAX_FACTORS} second factors. Remove one first.`);
    if (factors.some(({ credential_id }) => credential_id === (factor.credential_id ?? null))) {
      throw new ApiError(
        'conflict',
        factor.kind === 'app' ? 'This account has an authenticator app already.' : 'This account has that key already.',
      );
    }
    await trx
      .insertInto('factors')
      .values({ ...factor, user_id: user.id })
      .execute();
    await account.log('second-factor-added', factor.name);
    if (factors.length > 0) return { backupCodes: null };
    await signOutOthers(account);
    return { backupCodes: await replaceBackupCodes(opaque, account) };
  }

  async function enrol(
    call: Omit<Call<typeof factorRoutes.addApp>, 'body'>,
    read: (account: Change) => Promise<NewFactor>,
  ) {
    const added = await change(actorOf(call), async (account) => add(account, await read(account)));
    if (added.backupCodes) startOnlySession(call.reply, call.caller);
    return added;
  }

  route(factorRoutes.listFactors, async ({ caller }) => {
    const codes = await db.selectFrom('backup_codes').select('hash').where('user_id', '=', caller.userId).execute();
    const factors = (await factorsOf(db, caller.userId)).map(({ id, kind, name, created_at, used_at }) => ({
      id,
      kind,
      name,
      createdAt: created_at.toISOString(),
      usedAt: used_at?.toISOString() ?? null,
    }));
    return { factors, backupCodesLeft: codes.length };
  });

  route(factorRoutes.startApp, async ({ caller }) => {
    const { sealed, ...shown } = createAppSecret(opaque, caller.userId, (await readUser(db, caller.userId)).username);
    await beginEnrolment(caller, 'app', sealed);
    return shown;
  });

  route(factorRoutes.addApp, async (call) => {
    await limiter.spend({ name: `enrolment ${call.caller.deviceId}`, max: 20, minutes: 15 });
    return enrol(call, async (account) => {
      const key = await takeEnrolment(account, 'app');
      const counter = stepOfCode(opaque, account.user.id, key, call.body.code);
      if (counter === undefined)
        throw new ApiError(
          'wrong-code',
          'That code is wrong. Check that your phone’s clock is right, and try the next one.',
        );
      return { kind: 'app', name: 'Authenticator app', key, counter };
    });
  });

  route(factorRoutes.startKey, async ({ caller, origin }) => {
    const options = await keyCreationOptions(
      origin,
      await readUser(db, caller.userId),
      await factorsOf(db, caller.userId),
    );
    await beginEnrolment(caller, 'key', Buffer.from(options.challenge));
    return { ...options };
  });

  route(factorRoutes.addKey, (call) =>
    enrol(call, async (account) => {
      const key = await readNewKey(
        call.origin,
        (await takeEnrolment(account, 'key')).toString(),
        call.body.attestation,
      );
      if (!key)
        throw new ApiError(
          'wrong-code',
          `That key’s answer was not valid. Security keys work only at ${settings.publicUrl}.`,
        );
      return { kind: 'key', name: call.body.name, ...key };
    }),
  );

  route(factorRoutes.removeFactor, (call) =>
    change(actorOf(call), async (account) => {
      const { trx, user } = account;
      const { name } = await trx
        .deleteFrom('factors')
        .where('user_id', '=', user.id)
        .where('id', '=', call.params.id)
        .returning('name')
        .executeTakeFirstOrThrow(() => new ApiError('not-found', 'This account has no such second factor.'));
      await trx.deleteFrom('transient_tickets').where('user_id', '=', user.id).execute();
      if ((await factorsOf(trx, user.id)).length === 0)
        await trx.deleteFrom('backup_codes').where('user_id', '=', user.id).execute();
      await account.log('second-factor-removed', name);
      return { success: true } as const;
    }),
  );

  route(factorRoutes.replaceBackupCodes, (call) =>
    change(actorOf(call), async (account) => {
      if ((await factorsOf(account.trx, account.user.id)).length === 0)
        throw new ApiError('conflict', 'Add a second factor first.');
      await account.log('backup-codes-replaced');
      return { backupCodes: await replaceBackupCodes(opaque, account) };
    }),
  );
}
