import { foldUsername, hasCode } from '@holdfast/contracts';
import type { Registration } from '@holdfast/vault-core';
import { sendAndConfirm } from '../account/send-and-confirm.ts';
import { register, signInOnline } from '../session/session.ts';

/**
 * Normalized usernames whose registration got no response. This user may already have used the name and the invitation.
 */
const unanswered = new Set<string>();

/** Registers, and opens the vault. If the answer is lost, signing in shows whether the account was made. */
export async function registerAccount(registration: Registration): Promise<void> {
  const { username, password } = registration;
  const name = foldUsername(username);
  await sendAndConfirm({
    send: () => register(registration).then(() => true),
    isOutcomeUnknown(error) {
      if (hasCode(error, 'outcome-unknown')) unanswered.add(name);
      return unanswered.has(name) && hasCode(error, 'outcome-unknown', 'username-taken', 'invitation-refused');
    },
    checkOutcome: () =>
      signInOnline({ username, password }).then(
        () => true,
        (error: unknown) => {
          if (hasCode(error, 'wrong-credentials')) return undefined;
          throw error;
        },
      ),
    unknownMessage:
      'The server did not answer, so your account may or may not have been made. Keep this password, and try again: ' +
      'if the account is there, you will be signed in to it.',
  });
  unanswered.delete(name);
}
