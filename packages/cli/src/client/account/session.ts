import { hostname } from 'node:os';
import { type Api, hasCode, HoldfastError, sessionRoutes } from '@holdfast/contracts';
import { admitKeys, type PinStore, signIn, SignInPaused, type Unlocked } from '@holdfast/vault-core';
import { ask } from '../../shared/prompt.ts';
import { apiFor } from './client.ts';
import { savedDevice, type SavedDevice } from './config.ts';
import { pinsOf } from './pins.ts';

const ACTIVITY_MS = 50_000;

export interface Session extends Unlocked {
  api: Api;
  server: string;
  password: string;
}

export const deviceName = (what: string) => `${what} on ${hostname()}`.slice(0, 100);

async function answerSecondFactor(error: unknown): Promise<Unlocked> {
  if (!(error instanceof SignInPaused)) throw error;
  const what = error.details.hasApp
    ? 'Authenticator or backup code'
    : 'Backup code (a security key works only in a browser)';
  return error.answer({ code: await ask(what, { setting: 'HOLDFAST_CODE' }) });
}

function requireDevice(): SavedDevice {
  const device = savedDevice.read();
  if (!device) throw new HoldfastError('signed-out', 'This computer is not signed in. Run "holdfast login" first.');
  return device;
}

function explainOlderKeys(error: unknown): never {
  if (!hasCode(error, 'keys-behind')) throw error;
  throw new HoldfastError(
    error.code,
    'The server has older keys than this computer has seen. If it was restored from a backup, sign in on a browser ' +
      'that has the newer ones, which puts them back. If none has, run "holdfast accept-rollback".',
  );
}

interface Options {
  device?: SavedDevice;
  /** Changes what the server's keyring is held against. */
  withPins?: (pins: PinStore) => PinStore;
}

/** Asks for the master password. The keys and the session last only as long as `work`. */
export async function withSession<Result>(
  work: (session: Session) => Promise<Result>,
  { device: saved = requireDevice(), withPins = (pins) => pins }: Options = {},
): Promise<Result> {
  const { server, username, token } = saved;
  const api = apiFor(server);
  const password = await ask('Master password', { setting: 'HOLDFAST_PASSWORD', isSecret: true });
  const device = { token, name: deviceName('Command line'), type: 'command' } as const;
  const unlocked = await signIn(api, device, { username, password }).catch(answerSecondFactor);
  const quietly = (route: typeof sessionRoutes.reportActivity | typeof sessionRoutes.logout) =>
    api(route, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  const activity = setInterval(() => void quietly(sessionRoutes.reportActivity), ACTIVITY_MS);
  try {
    const admitted = await admitKeys(api, unlocked, withPins(await pinsOf(saved))).catch(explainOlderKeys);
    if (admitted.user.securing)
      throw new HoldfastError(
        'saves-held',
        'Your keys are still the old ones. Finish securing your account in a browser.',
      );
    return await work({ ...admitted, api, server, password });
  } finally {
    clearInterval(activity);
    await quietly(sessionRoutes.logout);
  }
}
