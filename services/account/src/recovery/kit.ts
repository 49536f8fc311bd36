import { ApiError, type KeyringChange, recoveryRoutes } from '@holdfast/contracts';
import { sql } from 'kysely';
import { bytes, hashSecret } from '../bytes.ts';
import { actorOf, type Change } from '../change.ts';
import type { AccountContext } from '../context.ts';
import { readCredentials, updateCredentials } from '../credentials.ts';

const OK = { success: true } as const;
const NO_NEXT_KEY = { next_recovery_wrapped_key: null, next_recovery_proof_hash: null };

/** The keyring holds the only copy of the vault's key, so it is replaced only by a client that has seen it as it is. */
async function replaceKeyring(change: Change, keyring: KeyringChange | undefined): Promise<void> {
  const current = await readCredentials(change.trx, change.user.id);
  if (keyring?.base !== hashSecret(current.keyring.toString('base64url')).toString('base64url')) {
    throw new ApiError('conflict', 'Your keys were changed on another device just now. Please try again.');
  }
  await updateCredentials(change, { keyring: bytes(keyring.envelope) });
}

export function serveRecoveryKit({ route, change }: AccountContext): void {
  route(recoveryRoutes.showRecoveryKey, async (call) => {
    await change(actorOf(call), (account) => account.log('recovery-key-shown'));
    return OK;
  });

  route(recoveryRoutes.addRecoveryKey, (call) =>
    change(actorOf(call), async (account) => {
      // A kit with that key may have been printed, so it is never dropped unasked.
      if ((await readCredentials(account.trx, account.user.id)).next_recovery_proof_hash) {
        throw new ApiError('conflict', 'A new recovery key is already waiting. Save it or discard it first.');
      }
      await replaceKeyring(account, call.body.keyring);
      await updateCredentials(account, {
        next_recovery_wrapped_key: bytes(call.body.recoveryWrappedKey),
        next_recovery_proof_hash: hashSecret(call.body.recoveryProof),
      });
      await account.log('recovery-key-made');
      return OK;
    }),
  );

  route(recoveryRoutes.discardRecoveryKey, (call) =>
    change(actorOf(call), async (account) => {
      if (!(await readCredentials(account.trx, account.user.id)).next_recovery_proof_hash) {
        throw new ApiError('conflict', 'No new recovery key is waiting. It was confirmed or discarded already.');
      }
      await updateCredentials(account, NO_NEXT_KEY);
      await account.log('recovery-key-dropped');
      return OK;
    }),
  );

  route(recoveryRoutes.confirmKitSaved, (call) =>
    change(actorOf(call), async (account) => {
      const hash = hashSecret(call.body.recoveryProof);
      const current = await readCredentials(account.trx, account.user.id);
      if (current.next_recovery_proof_hash?.equals(hash) && current.next_recovery_wrapped_key) {
        await replaceKeyring(account, call.body.keyring);
        await updateCredentials(account, {
          ...NO_NEXT_KEY,
          recovery_proof_hash: hash,
          recovery_wrapped_key: current.next_recovery_wrapped_key,
        });
        await account.log('recovery-key-replaced');
      } else if (!current.recovery_proof_hash.equals(hash)) {
        throw new ApiError(
          'conflict',
          'This recovery key no longer works. Open the recovery kit again for the one that does.',
        );
      } else if (!current.kit_saved_at) {
        await account.log('recovery-kit-saved');
      }
      await updateCredentials(account, { kit_saved_at: sql`now()` });
      return OK;
    }),
  );
}
