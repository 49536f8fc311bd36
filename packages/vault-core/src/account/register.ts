import { accountRoutes, type Api, type Device, type PlanId } from '@holdfast/contracts';
import {
  createAccountKey,
  createKeyring,
  createRecoveryKey,
  deriveRecoveryProof,
  startRegistration,
  toBase64,
} from '@holdfast/crypto';
import { sealWithBundle, withKit } from '../keys/seal-keyring.ts';
import { explainLostAnswer, wrapForPassword } from './password.ts';
import { mapCryptoErrors, requireSameName, type Unlocked, unlockWith } from './unlocked.ts';

export interface Registration {
  username: string;
  password: string;
  email?: string;
  name?: string;
  subscriptionPlan: PlanId;
  /** The secret in an invitation's link. */
  invitation?: string;
}

/** Every key is made here. The server gets only what is wrapped. */
export function register(api: Api, device: Device, registration: Registration): Promise<Unlocked> {
  const { username, password, email, name, subscriptionPlan, invitation } = registration;
  return mapCryptoErrors(async () => {
    const exchange = await startRegistration(password);
    const answer = await api(accountRoutes.startRegistration, {
      body: { username, request: exchange.request, invitation },
    });
    const registered = exchange.finish(answer);

    const [accountKey, recoveryKey] = [createAccountKey(), createRecoveryKey()];
    const contents = await withKit(createKeyring(recoveryKey), accountKey);
    const { recoveryBundle, ...keyring } = await sealWithBundle(accountKey, contents);
    const registering = api(accountRoutes.register, {
      body: {
        username,
        email,
        name,
        subscriptionPlan,
        invitation,
        device,
        keyring,
        recoveryBundle,
        ...(await wrapForPassword(registered, accountKey)),
        recoveryWrappedKey: contents.kit.wrappedKey,
        recoveryProof: toBase64(await deriveRecoveryProof(recoveryKey)),
      },
    });
    const { user } = await registering.catch(explainLostAnswer);
    requireSameName(username, user);
    return unlockWith(user, accountKey, keyring);
  });
}
