import { ApiError, recoveryRoutes } from '@holdfast/contracts';
import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { bytes, hashSecret } from '../credentials/bytes.ts';
import { NO_NEXT_KEY, readCredentials, refuseWhileSecuring, updateCredentials } from '../credentials/credentials.ts';
import { replaceKeyring } from '../keys/keyring.ts';
import { actorOf } from '../users/change.ts';

const OK = { success: true } as const;

export function addRecoveryKitRoutes({ route, change }: AccountContext): void {
  route(recoveryRoutes.showRecoveryKey, async (call) => {
    await change(actorOf(call), (account) => account.log('recovery-key-shown'));
    return OK;
  });

  route(recoveryRoutes.addRecoveryKey, (call) =>
    change(actorOf(call), async (account) => {
      await refuseWhileSecuring(account);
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
      } else {
        if (call.body.keyring) await replaceKeyring(account, call.body.keyring);
        if (!current.kit_saved_at) await account.log('recovery-kit-saved');
      }
      await updateCredentials(account, { kit_saved_at: sql`now()` });
      return OK;
    }),
  );
}
