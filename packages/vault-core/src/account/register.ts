import { accountRoutes, type Api, type Device, type PlanId } from '@holdfast/contracts';
import {
  createAccountKey,
  createKeyring,
  createRecoveryKey,
  deriveRecoveryProof,
  sealKeyring,
  startRegistration,
  toBase64,
  wrapAccountKey,
} from '@holdfast/crypto';
import { explainLostAnswer, wrapForPassword } from './password.ts';
import { explainingKeyFailures, type Unlocked, unlockWith } from './unlocked.ts';

export interface Registration {
  username: string;
  password: string;
  email?: string;
  name?: string;
  subscriptionPlan: PlanId;
}

/** Every key is made here. The server gets only what is wrapped. */
export function register(api: Api, device: Device, registration: Registration): Promise<Unlocked> {
  const { username, password, email, name, subscriptionPlan } = registration;
  return explainingKeyFailures(async () => {
    const exchange = await startRegistration(password);
    const answer = await api(accountRoutes.startRegistration, { body: { username, request: exchange.request } });
    const registered = exchange.finish(answer);

    const [accountKey, recoveryKey] = [createAccountKey(), createRecoveryKey()];
    const contents = createKeyring(recoveryKey);
    const keyring = { version: contents.version, envelope: toBase64(await sealKeyring(accountKey, contents)) };
    const registering = api(accountRoutes.register, {
      body: {
        username,
        email,
        name,
        subscriptionPlan,
        device,
        keyring,
        ...(await wrapForPassword(registered, accountKey)),
        recoveryWrappedKey: toBase64(await wrapAccountKey('recovery', recoveryKey, accountKey)),
        recoveryProof: toBase64(await deriveRecoveryProof(recoveryKey)),
      },
    });
    const { user } = await registering.catch(explainLostAnswer);
    return unlockWith(user, accountKey, keyring);
  });
}
