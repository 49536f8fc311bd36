import type { ServiceContext } from '@holdfast/service-kit';
import { identifierOf } from '../items/identifier.ts';
import type { LookUpState } from '../look-ups/read-state.ts';
import type { LookUpRequest } from '../look-ups/types.ts';
import type { DarkWebTables } from '../tables.ts';
import { requestApproval } from './approvals.ts';
import { noMailCountsFrom, requestConfirmation, type Unconfirmed } from './confirmations.ts';

/** Whether the user may see an identifier's breaches. Where nobody has said so, it asks the owner, or else the operator. */
export async function requestConsent(
  context: ServiceContext<DarkWebTables>,
  wanted: LookUpRequest,
  { confirmation, approval, noMailAt }: LookUpState,
): Promise<'given' | Unconfirmed> {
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
