import { ApiError, CONFIRMATION_DAYS, mailRoutes } from '@holdfast/contracts';
import { inSeconds } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import { hashToken } from '../addresses/send-link.ts';
import type { MailContext } from '../context.ts';
import type { MailTables } from '../tables.ts';

const TOO_MANY = 'This account or this address has had too many verification emails today. Please try again tomorrow.';
const LINK_REPLACED = 'This link no longer works. A newer one was sent, or the account has another address now.';

const isExpired = sql<boolean>`asked_at < ${inSeconds(-CONFIRMATION_DAYS * 24 * 3600)}`;

const addresses = (db: Kysely<MailTables>) =>
  db.selectFrom('addresses').selectAll().select(isExpired.as('is_expired')).where('left_at', 'is', null);

export function addAddressRoutes({ route, db, commit, sendLink }: MailContext): void {
  route(mailRoutes.getAddressStanding, async ({ caller }) => {
    const row = await addresses(db).where('user_id', '=', caller.userId).executeTakeFirst();
    if (!row) return { address: null, standing: null, link: null };
    const { address, standing, link, is_expired } = row;
    if (link === null || link === 'capped') return { address, standing, link };
    return { address, standing, link: is_expired ? 'expired' : 'sent' } as const;
  });

  route(mailRoutes.resendVerification, ({ caller: { userId } }) =>
    commit(async (trx) => {
      const { address, standing } = await addresses(trx)
        .where('user_id', '=', userId)
        .forUpdate()
        .executeTakeFirstOrThrow(() => new ApiError('conflict', 'Your account has no email address to verify.'));
      if (standing === 'verified') throw new ApiError('conflict', 'Your email address is verified already.');
      if (!(await sendLink(trx, userId, address))) throw new ApiError('rate-limited', TOO_MANY);
      return { address };
    }),
  );

  route(mailRoutes.verifyAddress, ({ body }) =>
    commit(async (trx) => {
      const hash = hashToken(body.token);
      const { address, standing, is_expired } = await addresses(trx)
        .where('token_hash', '=', hash)
        .forUpdate()
        .executeTakeFirstOrThrow(() => new ApiError('not-found', LINK_REPLACED));
      if (is_expired && standing !== 'verified')
        throw new ApiError('conflict', 'This link has expired. Ask for a new one in Settings.');
      await trx
        .updateTable('addresses')
        .set({ standing: 'verified', link: null })
        .where('token_hash', '=', hash)
        .execute();
      return { address };
    }),
  );
}
