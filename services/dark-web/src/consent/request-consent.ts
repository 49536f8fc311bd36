import type { ApprovalState } from '@holdfast/contracts';
import { PREPARED, type ServiceContext } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { identifierOf } from '../items/identifier.ts';
import type { LookUpRequest } from '../look-ups/types.ts';
import type { DarkWebTables, Db } from '../tables.ts';
import { requestApproval } from './approvals.ts';
import { noMailCountsFrom, requestConfirmation, type Unconfirmed } from './confirmations.ts';

interface Known {
  confirmation: DarkWebTables['confirmations']['state'] | null;
  approval: ApprovalState | null;
  /** When `mail` was last asked, about any address, and said that this server sends none. */
  noMailAt: Date | null;
}

async function readKnown(db: Db, { userId, key }: LookUpRequest) {
  const { rows } = await sql<Known>`
    select
      (select state from dark_web.confirmations where user_id = ${userId} and key = ${key}) as confirmation,
      (select state from dark_web.approvals where user_id = ${userId} and key = ${key}) as approval,
      (select max(asked_at) from dark_web.confirmations where state = 'no-mail') as "noMailAt" ${PREPARED}`.execute(db);
  return rows[0];
}

/** Whether the user may see an identifier's breaches. Where nobody has said so, it asks the owner, or else the operator. */
export async function requestConsent(
  context: ServiceContext<DarkWebTables>,
  wanted: LookUpRequest,
): Promise<'given' | Unconfirmed> {
  const { confirmation, approval, noMailAt } = (await readKnown(context.db, wanted)) ?? {};
  if (confirmation === 'confirmed') return 'given';
  // That answer is about the server and not the address, so one renews it for every address that has had it.
  const hasNoMail = confirmation === 'no-mail' && noMailAt && noMailAt >= noMailCountsFrom(wanted);
  if (identifierOf(wanted.key).type === 'email' && !hasNoMail) {
    const answer = await requestConfirmation(context, wanted);
    if (answer !== 'cannot-ask') return answer === 'confirmed' ? 'given' : answer;
  }
  if (approval === 'approved' || approval === 'local') return 'given';
  const reason = await requestApproval(context.db, wanted);
  return reason === null ? 'given' : { reason };
}
