import {
  accountRoutes,
  type Api,
  ApiError,
  type Device,
  hasCode,
  HoldfastError,
  type SignedIn,
  type SignInReply,
  signInStepSchema,
} from '@holdfast/contracts';
import { type Bytes, fromBase64, sha256, startLogin, toBase64, unwrapAccountKey } from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import { mapCryptoErrors, requireSameName, type Unlocked, unlockWith } from './unlocked.ts';

export interface Credentials {
  username: string;
  password: string;
  /** Pause before a plan for one device moves here. */
  askToMove?: boolean;
}

/** A sign-in whose password is proved. */
interface Proved {
  device: Device;
  username: string;
  /** OPAQUE's, in base64. It unwraps the account key. */
  exportKey: string;
}

/** All that a paused sign-in needs to go on, as plain JSON. */
export interface PendingSignIn extends Proved {
  ticket: string;
}

/** The password is right, and the server wants more. Its `details` are a SignInStep, without the ticket. */
export class SignInPaused extends HoldfastError {
  readonly #api: Api;
  // Private, so that printing the error shows no key.
  readonly #pending: PendingSignIn;

  constructor({ code, message }: HoldfastError, step: Record<string, unknown>, api: Api, pending: PendingSignIn) {
    super(code, message, step);
    this.#api = api;
    this.#pending = pending;
  }

  get pending(): PendingSignIn {
    return this.#pending;
  }

  readonly answer = (reply: SignInReply): Promise<Unlocked> => continueSignIn(this.#api, this.#pending, reply);
}

async function unwrap(exportKey: Bytes, wrapped: Bytes) {
  const unwrapAs = async (holder: 'password' | 'interim') => ({
    accountKey: await unwrapAccountKey(holder, exportKey, wrapped),
    isInterim: holder === 'interim',
  });
  return unwrapAs('password').catch(() => unwrapAs('interim'));
}

function finish(api: Api, { device, username, exportKey }: Proved, answering: Promise<SignedIn>): Promise<Unlocked> {
  return mapCryptoErrors(async () => {
    const { user, passwordWrappedKey, keyring } = await answering.catch((error: unknown) => {
      if (!hasCode(error, 'second-factor-required', 'device-limit')) throw error;
      const { ticket, ...step } = signInStepSchema.parse(error.details);
      throw new SignInPaused(error, step, api, { device, username, exportKey, ticket });
    });
    const wrapped = bytesOrNone(passwordWrappedKey);
    requireSameName(username, user);
    const { accountKey, isInterim } = await unwrap(fromBase64(exportKey), wrapped);
    return {
      ...(await unlockWith(user, accountKey, keyring)),
      isInterim,
      passwordStamp: toBase64(await sha256(wrapped)),
    };
  });
}

/** Rejects with another pause if there is a further step. After a wrong code, it can be called again. */
export function continueSignIn(api: Api, pending: PendingSignIn, reply: SignInReply): Promise<Unlocked> {
  const { ticket, device } = pending;
  return finish(api, pending, api(accountRoutes.continueLogin, { body: { ...reply, ticket, device } }));
}

export function signIn(api: Api, device: Device, { username, password, askToMove }: Credentials): Promise<Unlocked> {
  return mapCryptoErrors(async () => {
    const exchange = await startLogin(password);
    const started = await api(accountRoutes.startLogin, {
      body: { username, request: exchange.request, deviceToken: device.token },
    });
    const proved = exchange.finish(started);
    if (!proved) throw new ApiError('wrong-credentials');
    return finish(
      api,
      { device, username, exportKey: toBase64(proved.exportKey) },
      api(accountRoutes.login, { body: { loginId: started.loginId, proof: proved.proof, device, askToMove } }),
    );
  });
}
