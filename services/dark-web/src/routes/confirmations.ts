import { ApiError, darkWebRoutes } from '@holdfast/contracts';
import { approveIfPrivate } from '../consent/approvals.ts';
import {
  confirmationOf,
  hashToken,
  isExpired,
  requestConfirmationEmail,
  unconfirmedKeys,
} from '../consent/confirmations.ts';
import type { DarkWebContext } from '../context.ts';
import { identifierOf, keyOf, readIdentifier } from '../items/identifier.ts';
import type { Db } from '../tables.ts';

const RESENDS_PER_HOUR = { address: 3, account: 30 };

export function addConfirmationRoutes(context: DarkWebContext): void {
  const { route, db, commit, scans, queueLookUp } = context;

  route(darkWebRoutes.confirmAddress, ({ body: { token } }) =>
    commit(async (trx, emit) => {
      const row = await trx
        .selectFrom('confirmations')
        .select(['user_id', 'key', 'state', isExpired.as('is_expired')])
        .where('token_hash', '=', hashToken(token))
        .forUpdate()
        .executeTakeFirstOrThrow(
          () =>
            new ApiError('not-found', 'This link no longer works. A newer one was sent, or the address was removed.'),
        );
      if (row.state !== 'confirmed') {
        if (row.is_expired) throw new ApiError('conflict', 'This link has expired. Ask for a new one in Holdfast.');
        await trx
          .updateTable('confirmations')
          .set({ state: 'confirmed' })
          .where('token_hash', '=', hashToken(token))
          .execute();
        await queueLookUp(trx, emit, row.user_id, row.key);
      }
      return { address: identifierOf(row.key).value };
    }),
  );

  route(darkWebRoutes.listUnconfirmed, async (call) => {
    await approveIfPrivate(context, call);
    return (await unconfirmedKeys(db, call.caller.userId)).map((key) => identifierOf(key).value);
  });

  route(darkWebRoutes.resendConfirmation, async ({ caller: { userId }, body: { address } }) => {
    const identifier = readIdentifier('email', address);
    const key = identifier ? keyOf(identifier) : '';
    const waiting = (trx: Db) => confirmationOf(trx, userId, key).where('state', 'in', ['asked', 'sent', 'capped']);
    const notWaiting = () => new ApiError('not-found', 'That address is not waiting for a confirmation.');
    await waiting(db).executeTakeFirstOrThrow(notWaiting);
    await scans.limiter.spend(
      { name: `resend ${userId} ${key}`, max: RESENDS_PER_HOUR.address, minutes: 60 },
      { name: `resend ${userId}`, max: RESENDS_PER_HOUR.account, minutes: 60 },
    );
    await commit(async (trx, emit) => {
      await waiting(trx).forUpdate().executeTakeFirstOrThrow(notWaiting);
      await requestConfirmationEmail(trx, emit, userId, key);
    });
    return { success: true } as const;
  });
}
