import { ApiError } from '@holdfast/contracts';
import { isTurnedOff } from '../offline/offline-keys.ts';
import { store, unlockedSession } from '../session/state.ts';
import { type VaultWorker, withWorker } from '../session/worker-client.ts';
import { toast } from '../toasts/toast.ts';
import { deleteEnrolment, discardPasskey, saveEnrolment } from './enrolment.ts';
import { createPasskey, evaluatePasskey, newPasskeySalt, spend } from './passkey.ts';
import { passwordUnlockAtAtom } from './renew.ts';

/** Rejects with `proof-required` unless the master password was typed a moment ago. A failure stores nothing. */
export async function turnOnBiometrics(): Promise<void> {
  const session = unlockedSession();
  if (!session) throw new ApiError('locked');

  /** The vault may lock, or change hands, while a prompt is open. */
  function requireSameVault(): void {
    if (unlockedSession()?.worker !== session?.worker) throw new ApiError('locked');
  }
  function inVault<Result>(work: (worker: VaultWorker) => Promise<Result>): Promise<Result> {
    requireSameVault();
    return withWorker(work);
  }

  const salt = newPasskeySalt();
  const passkey = await createPasskey(session.user.username, salt);
  const { credentialId } = passkey;
  try {
    const wrapped = await spend(passkey.readOutput() ?? (await evaluatePasskey({ credentialId, salt })), (output) =>
      inVault(({ account }) => account.biometrics.wrap(credentialId, output)),
    );
    const { signedInAt } = await inVault(({ offline }) => offline.sealDetails());
    await spend(await evaluatePasskey({ credentialId, salt }), (output) =>
      inVault(({ account }) => account.biometrics.enable(wrapped, output)),
    );
    requireSameVault();
    // Another tab may have made one meanwhile, which the server has now replaced.
    deleteEnrolment();
    saveEnrolment(wrapped, { salt, signedInAt, worksOffline: !isTurnedOff() });
  } catch (error) {
    discardPasskey(credentialId);
    throw error;
  }
  // The offer has been answered, wherever this was asked for.
  store.set(passwordUnlockAtAtom, undefined);
  toast({ title: 'Fingerprint or face unlock is on' });
}
