import type { Change } from '../users/change.ts';

export const NO_BIOMETRICS = { biometric_proof_hash: null, biometric_share: null };

/** On every device of the account. Without its share, a wrapping that a device has kept opens nothing. */
export async function disableAllBiometrics({ trx, user }: Change): Promise<void> {
  await trx.updateTable('devices').set(NO_BIOMETRICS).where('user_id', '=', user.id).execute();
}
