import { accountRoutes, type Api, ApiError, type Device } from '@holdfast/contracts';
import { startLogin, unwrapAccountKey } from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import { explainingKeyFailures, type Unlocked, unlockWith } from './unlocked.ts';

export interface Credentials {
  username: string;
  password: string;
}

export function signIn(api: Api, device: Device, { username, password }: Credentials): Promise<Unlocked> {
  return explainingKeyFailures(async () => {
    const exchange = await startLogin(password);
    const started = await api(accountRoutes.startLogin, {
      body: { username, request: exchange.request, deviceToken: device.token },
    });
    const proved = exchange.finish(started);
    if (!proved) throw new ApiError('wrong-credentials');
    const { user, passwordWrappedKey, keyring } = await api(accountRoutes.login, {
      body: { loginId: started.loginId, proof: proved.proof, device },
    });
    return unlockWith(
      user,
      await unwrapAccountKey('password', proved.exportKey, bytesOrNone(passwordWrappedKey)),
      keyring,
    );
  });
}
