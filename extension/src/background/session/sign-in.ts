/**
 * Unlocking opens the device's offline key, which has the session token in it. The server is asked to sign in only
 * when there is no such key, or its token no longer works.
 */
import { type Account, type Client, createClient, createTokenSession, openOfflineKey } from '@holdfast/client';
import { describeBrowser, openIdbPins } from '@holdfast/client/browser';
import {
  ApiError,
  hasCode,
  HoldfastError,
  isOutage,
  sessionRoutes,
  type SignInReply,
  usernameSchema,
} from '@holdfast/contracts';
import type { OfflineSecret } from '@holdfast/vault-core';
import { deriveOfflineSecret } from '@holdfast/vault-core/app';
import { checkDeviceStatus, oneAtATime, quickApi, sendSignOut } from './device-status.ts';
import { currentAccount, findOrAddAccount, type KnownAccount, makeCurrent, updateAccount } from './known-accounts.ts';
import { adaptersFor, startSession, type StoredUnlock } from './open-session.ts';
import {
  type Attempt,
  cancelSignIn,
  forgetPendingSignIn,
  keepPendingSignIn,
  pendingSessionStore,
  readPendingSignIn,
} from './pending-sign-in.ts';
import { checkServer, parseServerAddress } from './server-address.ts';

const TIMEOUT_MS = 20_000;
const CLOSED = 'This account is closed. You can reopen it, or export your vault, in the web app.';
const KEYS_BEHIND =
  'The server has older keys than this browser has seen, as it does after a restore. Sign in to the web app to put them right, then try again. Nothing here has been changed.';

interface Credentials {
  username: string;
  password: string;
}

export interface SignInInput extends Credentials {
  server: string;
  /** After `keys-behind`: gives up the newer keys that this device has seen. */
  acceptServerKeys?: boolean;
}

async function open({ id, server }: KnownAccount, unlock: Pick<StoredUnlock, 'saved' | 'refusal'>): Promise<void> {
  await updateAccount(id, { status: 'signed-in', username: unlock.saved.user.username });
  await makeCurrent(id);
  await forgetPendingSignIn();
  const vault = await (await startSession({ id, server, ...unlock }))?.account.vault();
  if (vault && !vault.engine.status.loaded) await vault.firstSync;
}

/** A server that has gone back in time, or lost the account, must not shut the user out of the device's own copy. */
async function openLocalOrThrow({ known, local }: Attempt, error: unknown): Promise<void> {
  // After a sign-out the user is told of older keys, and so can choose to accept them.
  const isKeyTrouble = known.status === 'signed-in' && hasCode(error, 'keys-behind', 'keys-damaged');
  const mayOpen = isKeyTrouble || isOutage(error) || hasCode(error, 'wrong-credentials', 'rate-limited');
  if (!local || !mayOpen) throw hasCode(error, 'keys-behind') ? new HoldfastError(error.code, KEYS_BEHIND) : error;
  await open(known, { saved: { ...local, token: undefined }, refusal: (error as HoldfastError).code });
}

/** Runs one step of a sign-in on the server, and stores the offline key before the vault opens. */
async function enter(
  known: KnownAccount,
  step: (client: Client) => Promise<Account>,
  stretch: () => Promise<OfflineSecret>,
) {
  const tokens = createTokenSession(known.server);
  const client = createClient({ ...adaptersFor(known.server, tokens), session: pendingSessionStore, automatic: false });
  try {
    const account = await step(client);
    if (account.user.eraseAt) {
      await sendSignOut(known).catch(() => undefined);
      throw new ApiError('account-closed', CLOSED);
    }
    const { details, signedInAt } = await account.offline.sealDetails(tokens.token);
    const offlineKey = {
      ...(await account.offline.wrap(await stretch())),
      details,
      signedInAt,
      userId: account.user.id,
    };
    await updateAccount(known.id, { offlineKey, vaultIds: account.vaultIds, needsSignIn: false, isLost: false });
    await open(known, { saved: { ...(await account.save()), token: tokens.token } });
  } finally {
    client.close();
  }
}

async function signInOnServer(attempt: Attempt, credentials: Credentials): Promise<void> {
  const { known } = attempt;
  const device = { token: known.deviceToken, name: `Extension in ${describeBrowser()}`, type: 'extension' } as const;
  const stretch = () => deriveOfflineSecret(credentials.password);
  try {
    await enter(known, (client) => client.signIn(device, credentials, { timeoutMs: TIMEOUT_MS }), stretch);
  } catch (error) {
    if (!hasCode(error, 'second-factor-required')) return openLocalOrThrow(attempt, error);
    const { salt, secret } = await stretch();
    await keepPendingSignIn({
      ...attempt,
      step: error.details,
      offlineSecret: { salt: [...salt], secret: [...secret] },
    });
  }
}

/** Without an answer, the token is tried when the server is back. */
async function mayStillWork({ server, needsSignIn }: KnownAccount, token: string | undefined): Promise<boolean> {
  if (needsSignIn) return false;
  const answer = await quickApi(server, token)(sessionRoutes.getSession, {}).catch(() => undefined);
  return !answer || answer.state === 'unlocked';
}

async function unlockOrSignIn(known: KnownAccount, credentials: Credentials): Promise<void> {
  const standing = await checkDeviceStatus(known);
  if (!known.offlineKey || standing === 'signed-out') {
    await checkServer(known.server);
    return signInOnServer({ known }, credentials);
  }
  const local = await openOfflineKey(known.offlineKey, credentials.password).catch(async (refusal: unknown) => {
    if (!standing) throw refusal;
    // The offline key may be damaged, or a restore may have brought back an earlier password.
    await signInOnServer({ known }, credentials).catch((error: unknown) => {
      throw isOutage(error) || hasCode(error, 'wrong-credentials') ? refusal : error;
    });
    return undefined;
  });
  if (!local) return;
  if (!standing || (await mayStillWork(known, local.token))) await open(known, { saved: local });
  else await signInOnServer({ known, local }, credentials);
}

/** Resolves once the vault is open, or the sign-in waits for a second factor. */
export function signIn({ password, acceptServerKeys, ...typed }: SignInInput): Promise<void> {
  return oneAtATime(async () => {
    const server = parseServerAddress(typed.server);
    const { data: username, error } = usernameSchema.safeParse(typed.username);
    if (error) throw new HoldfastError('bad-username', `${error.issues[0]?.message ?? 'Enter your username'}.`);
    const [known, current] = [await findOrAddAccount(server, username), await currentAccount()];
    if (current?.status === 'signed-in' && current.id !== known.id)
      throw new ApiError('conflict', 'Sign out before you sign in to another account.');
    await forgetPendingSignIn();
    if (known.status === 'signing-out') await sendSignOut(known).catch(() => undefined);
    if (!acceptServerKeys) return unlockOrSignIn(known, { username, password });
    await openIdbPins(username, server).write(undefined);
    return signInOnServer({ known }, { username, password });
  });
}

export function unlock({ password }: { password: string }): Promise<void> {
  return oneAtATime(async () => {
    const known = await currentAccount();
    if (known?.username === undefined) throw new ApiError('signed-out');
    await unlockOrSignIn(known, { username: known.username, password });
  });
}

/** After a wrong code or a lost connection, it can be called again. */
export function continueSignIn(reply: SignInReply): Promise<void> {
  return oneAtATime(async () => {
    const pending = await readPendingSignIn();
    if (!pending) throw new ApiError('sign-in-expired');
    const { salt, secret } = pending.offlineSecret;
    const stretched = () => Promise.resolve({ salt: Uint8Array.from(salt), secret: Uint8Array.from(secret) });
    try {
      await enter(pending.known, (client) => client.continueSignIn(reply), stretched);
    } catch (error) {
      const canRetry = !hasCode(error, 'sign-in-expired') && (await pendingSessionStore.read()) !== undefined;
      if (canRetry) throw error;
      await cancelSignIn();
      await openLocalOrThrow(pending, error);
    }
  });
}
