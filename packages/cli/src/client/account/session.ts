import { hostname } from 'node:os';
import {
  type Account,
  type Client,
  type ClientOptions,
  createClient,
  createMemoryLocks,
  emergencyWarnings,
} from '@holdfast/client';
import { type Api, hasCode, HoldfastError, sessionRoutes, type User } from '@holdfast/contracts';
import type { PinStore } from '@holdfast/vault-core';
import { createMemoryStore } from '@holdfast/vault-core/app';
import { ask } from '../../shared/prompt.ts';
import { warn } from '../../shared/terminal.ts';
import { openTempFileStore } from '../vault/temp-file-store.ts';
import { apiFor } from './client.ts';
import { savedDevice, type SavedDevice } from './config.ts';
import { pinsOf } from './pins.ts';
import { withPlanAdvice } from './plan-advice.ts';

const ACTIVITY_MS = 50_000;
const COURTESY_WAIT_MS = 5000;

export interface Session {
  account: Account;
  user: User;
  api: Api;
  server: string;
  password: string;
}

export const deviceName = (what: string) => `${what} on ${hostname()}`.slice(0, 100);

async function answerSecondFactor(client: Client, error: unknown): Promise<Account> {
  if (!hasCode(error, 'second-factor-required')) throw error;
  const what = error.details.hasApp
    ? 'Authenticator or backup code'
    : 'Backup code (a security key works only in a browser)';
  return client.continueSignIn({ code: await ask(what, { setting: 'HOLDFAST_CODE' }) });
}

function requireDevice(): SavedDevice {
  const device = savedDevice.read();
  if (!device) throw new HoldfastError('signed-out', 'This computer is not signed in. Run "holdfast login" first.');
  return device;
}

function olderKeysError(): HoldfastError {
  return new HoldfastError(
    'keys-behind',
    'The server has older keys than this computer has seen. If it was restored from a backup, sign in on a browser ' +
      'that has the newer ones, which puts them back. If none has, run "holdfast accept-rollback".',
  );
}

type Adapters = Pick<ClientOptions, 'openPins'> &
  Partial<Pick<ClientOptions, 'openStore' | 'beforeWrite' | 'loginServices'>>;

/** The command's client. It syncs only when told to, and keeps no session. */
export function commandClient(api: Api, adapters: Adapters): Client {
  return createClient({
    api: () => api,
    openStore: createMemoryStore,
    openFileStore: openTempFileStore,
    locks: createMemoryLocks(),
    automatic: false,
    ...adapters,
  });
}

interface Options extends Omit<Adapters, 'openPins'> {
  device?: SavedDevice;
  /** Changes what the server's keyring is held against. */
  withPins?: (pins: PinStore) => PinStore;
}

/** Asks for the master password. The keys and the session last only as long as `work`. */
export async function withSession<Result>(
  work: (session: Session) => Promise<Result>,
  { device: saved = requireDevice(), withPins = (pins) => pins, ...adapters }: Options = {},
): Promise<Result> {
  const { server, username, token } = saved;
  const api = apiFor(server);
  const password = await ask('Master password', { setting: 'HOLDFAST_PASSWORD', isSecret: true });
  const device = { token, name: deviceName('Command line'), type: 'command' } as const;
  let hasSession = false;
  const client = commandClient(api, {
    ...adapters,
    async openPins() {
      // The pins are opened once the server has started a session, which any later failure must end.
      hasSession = true;
      return withPins(await pinsOf(saved));
    },
  });
  const signOut = () => client.signOut(AbortSignal.timeout(COURTESY_WAIT_MS)).catch(() => undefined);
  const account = await client
    .signIn(device, { username, password })
    .catch((error: unknown) => answerSecondFactor(client, error))
    .catch(async (error: unknown) => {
      if (hasSession) await signOut();
      throw hasCode(error, 'keys-behind') ? olderKeysError() : error;
    });
  const activity = setInterval(() => {
    api(sessionRoutes.reportActivity, { signal: AbortSignal.timeout(COURTESY_WAIT_MS) }).catch(() => undefined);
  }, ACTIVITY_MS);
  try {
    if (account.user.securing)
      throw new HoldfastError(
        'saves-held',
        'Your keys are still the old ones. Finish securing your account in a browser.',
      );
    warn(await emergencyWarnings(api));
    return await work({ account, user: account.user, api, server, password });
  } catch (error) {
    throw await withPlanAdvice(error, api, server);
  } finally {
    clearInterval(activity);
    await signOut();
  }
}
