import { ApiError, type Device, hasCode, HoldfastError, sessionRoutes, type SignInReply } from '@holdfast/contracts';
import type { Bytes } from '@holdfast/crypto';
import {
  type BiometricKey,
  verifyKeyring,
  continueSignIn,
  type Credentials,
  explainLostAnswer,
  type NewerKeys,
  pinNameOf,
  type PinStore,
  putEditsBack,
  recover,
  type Recovery,
  register,
  type Registration,
  resume,
  signIn,
  SignInPaused,
  signInWithBiometrics,
  type Unlocked,
  unlockOffline,
  unlockOfflineWithBiometrics,
} from '@holdfast/vault-core';
import { closeKeyGap, keyGapError } from './account/key-gap.ts';
import { type Account, configLoader, type LoadConfig, openAccount } from './account/open-account.ts';
import { type SavedAccount, unlockSaved } from './account/saved-account.ts';
import type { ClientOptions } from './adapters.ts';
import { createMemorySession } from './memory.ts';

interface Patience {
  timeoutMs?: number;
}

const NOT_OPENED = 'Your password has been reset, but the vault did not open. Sign in with the new one.';

/**
 * The ways into an account. A client keeps nothing that matters outside its adapters, so each call may be made on a
 * fresh one. It has one account open at a time.
 */
export function createClient(options: ClientOptions) {
  const { openPins, session = createMemorySession() } = options;
  const api = options.api({});
  let current: Account | undefined;

  function close(): void {
    current?.close();
    current = undefined;
  }

  /** `save` runs while the vaults open. An automatic client has the user's own vault open when this resolves. */
  async function open(
    unlocked: Unlocked,
    pins: PinStore,
    loadConfig: LoadConfig,
    save?: (account: Account) => Promise<unknown>,
  ) {
    close();
    const account = (current = openAccount(options, unlocked, pins, loadConfig));
    await Promise.all([save?.(account), options.automatic === false ? undefined : account.vault()]).catch(
      (error: unknown) => {
        account.close();
        throw error;
      },
    );
    return account;
  }

  /** The server's settings are fetched while the keys are checked. */
  async function openSignedIn(given: Unlocked, username: string): Promise<Account> {
    const [usersApi, pins] = [options.api({ userId: given.user.id }), await openPins(username)];
    const loadConfig = configLoader(usersApi, { isEager: options.automatic });
    const unlocked = await verifyKeyring(usersApi, given, pins).catch(async (error: unknown) => {
      throw hasCode(error, 'keys-behind') ? await keyGapError(usersApi, given, username, pins) : error;
    });
    return open(unlocked, pins, loadConfig, (account) =>
      options.session ? account.saveSession() : session.write(undefined),
    );
  }

  async function abandonSignIn(): Promise<void> {
    const { pendingSignIn, ...rest } = (await session.read()) ?? {};
    if (pendingSignIn) await session.write(rest);
  }

  async function finishSignIn(attempt: Promise<Unlocked>, username: string): Promise<Account> {
    const unlocked = await attempt.catch(async (error: unknown) => {
      if (error instanceof SignInPaused)
        await session.write({ ...(await session.read()), pendingSignIn: error.pending });
      throw error;
    });
    return openSignedIn(unlocked, username).catch(async (error: unknown) => {
      // The ticket is spent, and the key beside it must not stay stored.
      await abandonSignIn();
      throw error;
    });
  }

  /** The server is told last, so this device is shut even if that fails. */
  async function endSession(route: typeof sessionRoutes.lock | typeof sessionRoutes.logout, signal?: AbortSignal) {
    close();
    await session.write(undefined);
    await api(route, { signal });
  }

  return {
    async register(device: Device, registration: Registration): Promise<Account> {
      const unlocked = await register(api, device, registration);
      // Any pin under this name is of an account that is gone.
      await (await openPins(registration.username)).write(undefined);
      return openSignedIn(unlocked, registration.username).catch(explainLostAnswer);
    },

    /**
     * After `second-factor-required` or `device-limit`, go on with `continueSignIn`. After `keys-behind`, whose details
     * are `KeyGapDetails`, go on with `putKeysBack` or `acceptServerKeys`.
     */
    signIn: (device: Device, credentials: Credentials, { timeoutMs }: Patience = {}) =>
      finishSignIn(signIn(options.api({ timeoutMs }), device, credentials), credentials.username),

    /** After a wrong code, it can be called again. */
    async continueSignIn(reply: SignInReply): Promise<Account> {
      const pending = (await session.read())?.pendingSignIn;
      if (!pending) throw new ApiError('sign-in-expired');
      return finishSignIn(continueSignIn(api, pending, reply), pending.username);
    },

    abandonSignIn,

    /** Gives a restored server this device's newer keys, and then its edits. */
    async putKeysBack(device: Device, given: Credentials, newer?: NewerKeys): Promise<Account> {
      const credentials = await closeKeyGap(api, device, given, await openPins(given.username), newer);
      const account = await openSignedIn(await signIn(api, device, credentials), given.username);
      for (const id of account.vaultIds)
        account
          .vault(id)
          .then(({ engine }) => putEditsBack(engine))
          // The vault then asks for a repair when it is next opened.
          .catch(() => undefined);
      return account;
    },

    /** Gives up this device's newer keys. */
    async acceptServerKeys(device: Device, { username, password }: Credentials): Promise<Account> {
      const unlocked = await signIn(api, device, { username, password });
      await (await openPins(username)).write(undefined);
      return openSignedIn(unlocked, username);
    },

    async recover(device: Device, recovery: Recovery): Promise<Account> {
      return openSignedIn(await recover(api, device, recovery), recovery.username).catch((error: unknown) => {
        throw hasCode(error, 'keys-behind') ? error : new HoldfastError('not-opened', NOT_OPENED);
      });
    },

    /** Opens the stored session without the password. It needs the server, and a failure leaves the session stored. */
    async resume(): Promise<Account> {
      const { wrappedKey, pinName } = (await session.read()) ?? {};
      if (wrappedKey === undefined) throw new ApiError('locked');
      const loadConfig = configLoader(api, { isEager: options.automatic });
      const resumed = await resume(api, wrappedKey);
      const { id: userId, username } = resumed.user;
      // Under another name, the pin would not be found.
      if (pinName !== undefined && pinName !== (await pinNameOf(username))) throw new ApiError('locked');
      const pins = await openPins(username);
      return open(await verifyKeyring(options.api({ userId }), resumed, pins), pins, loadConfig);
    },

    /** Opens this device's copy without the server. */
    async unlockOffline(offlineKey: Parameters<typeof unlockOffline>[0], password: string): Promise<Account> {
      const { config, ...unlocked } = await unlockOffline(offlineKey, password);
      return open(unlocked, await openPins(unlocked.user.username), async () => config);
    },

    /** In place of the password, on a device that is still signed in. The keyring is checked as at any sign-in. */
    async signInWithBiometrics(device: Device, key: BiometricKey, prfOutput: Bytes, { timeoutMs }: Patience = {}) {
      return openSignedIn(await signInWithBiometrics(options.api({ timeoutMs }), device, key, prfOutput), key.username);
    },

    async unlockOfflineWithBiometrics(...given: Parameters<typeof unlockOfflineWithBiometrics>): Promise<Account> {
      const { config, ...unlocked } = await unlockOfflineWithBiometrics(...given);
      return open(unlocked, await openPins(unlocked.user.username), async () => config);
    },

    /** Goes on from what `account.save` or `openOfflineKey` gave. It needs neither the password nor the server. */
    async reopen(saved: SavedAccount): Promise<Account> {
      return open(await unlockSaved(saved), await openPins(saved.user.username), async () => saved.config);
    },

    lock: (signal?: AbortSignal) => endSession(sessionRoutes.lock, signal),
    /** Unsent saves stay in the stores, and are sent after the next sign-in. */
    signOut: (signal?: AbortSignal) => endSession(sessionRoutes.logout, signal),
    /** Stops all background work. The session can still be resumed. */
    close,
  };
}

export type Client = ReturnType<typeof createClient>;
