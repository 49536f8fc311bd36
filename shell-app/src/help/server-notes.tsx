/** Sentences that depend on how this server is set up. Each says nothing until the server has answered. */
import { Notice } from '@holdfast/ui';
import { useMailStatus, useServer } from '../server-info.ts';

export function PaymentNote() {
  const payments = useServer().data?.payments;
  if (payments === undefined) return null;
  if (payments === null)
    return <Notice>This server takes no payments, so the plan that you choose is active at once.</Notice>;
  return (
    <Notice>
      This server takes payments by Cash App. A plan is active{' '}
      {payments.held ? 'once the operator has checked your payment' : 'as soon as you confirm that you have paid'}.
    </Notice>
  );
}

export function EmailsNote() {
  return useMailStatus().data?.sendsLetters === false && <Notice>This server is not set up to send email.</Notice>;
}

export function SignUpsNote() {
  const server = useServer().data;
  if (server?.byInvitation) return <Notice>New accounts on this server are by invitation.</Notice>;
  return server?.signUpsOpen === false && <Notice>This server is not taking new accounts at present.</Notice>;
}
