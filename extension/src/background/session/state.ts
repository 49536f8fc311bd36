import type { SignInStep } from '@holdfast/contracts';
import { currentAccount } from './known-accounts.ts';
import { openSession, type Session } from './open-session.ts';
import { readPendingSignIn } from './pending-sign-in.ts';

export interface SessionState {
  state: 'signed-out' | 'locked' | 'unlocked';
  server?: string;
  username?: string;
  /** Set while a sign-in waits for it. */
  secondFactor?: Omit<SignInStep, 'ticket'>;
  /** Why the extension locked or signed out by itself, or why changes wait. */
  notice?: string;
}

const REVOKED = 'This browser was signed out of your account. Any unsent changes are kept until you sign in again.';
const SESSION_ENDED = 'Your session has ended. Unlock to go on syncing.';
const SECURING = 'Changes wait in this browser until you have finished securing your account in the web app.';
const OWN_COPY = 'Only this browser’s copy is open, so changes wait here.';
const REFUSALS: Partial<Record<string, string>> = {
  'keys-behind': 'The server has older keys. Put them right in the web app, then lock and unlock here.',
  'keys-damaged': 'The keys that the server sent do not open. Tell whoever runs it.',
  'wrong-credentials': 'The server no longer takes this password. It may have been restored, or lost your account.',
};

function noticeFor({ refusal, account }: Session): string | undefined {
  if (refusal) return `${OWN_COPY} ${REFUSALS[refusal] ?? 'Lock and unlock when the server is back.'}`;
  return account.user.securing ? SECURING : undefined;
}

export async function sessionState(): Promise<SessionState> {
  const session = await openSession();
  if (session)
    return {
      state: 'unlocked',
      server: session.server,
      username: session.account.user.username,
      notice: noticeFor(session),
    };
  const [known, pending] = await Promise.all([currentAccount(), readPendingSignIn()]);
  const closed = { server: (pending?.known ?? known)?.server, username: known?.username, secondFactor: pending?.step };
  if (known?.status === 'signed-in')
    return { ...closed, state: 'locked', notice: known.needsSignIn ? SESSION_ENDED : undefined };
  return { ...closed, state: 'signed-out', notice: known?.status === 'revoked' ? REVOKED : undefined };
}
