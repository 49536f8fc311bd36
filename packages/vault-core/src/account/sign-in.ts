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
import { type Bytes, sha256, startLogin, toBase64, unwrapAccountKey } from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import { explainingKeyFailures, requireSameName, type Unlocked, unlockWith } from './unlocked.ts';

export interface Credentials {
  username: string;
  password: string;
  /** Pause before a plan for one device moves here. */
  askToMove?: boolean;
}

/** The password is right, and the server wants more. Its `details` are a SignInStep, without the ticket. */
export class SignInPaused extends HoldfastError {
  /** Rejects with another pause if there is a further step. After a wrong code, it can be called again. */
  readonly answer: (reply: SignInReply) => Promise<Unlocked>;

  constructor({ code, message }: HoldfastError, step: Record<string, unknown>, answer: SignInPaused['answer']) {
    super(code, message, step);
    this.answer = answer;
  }
}

async function unwrap(exportKey: Bytes, wrapped: Bytes) {
  const unwrapAs = async (holder: 'password' | 'interim') => ({
    accountKey: await unwrapAccountKey(holder, exportKey, wrapped),
    isInterim: holder === 'interim',
  });
  return unwrapAs('password').catch(() => unwrapAs('interim'));
}

/** A sign-in whose password is proved. */
interface Proved {
  api: Api;
  device: Device;
  username: string;
  exportKey: Bytes;
}

function finish(proved: Proved, answering: Promise<SignedIn>): Promise<Unlocked> {
  const { api, device, username, exportKey } = proved;
  return explainingKeyFailures(async () => {
    const { user, passwordWrappedKey, keyring } = await answering.catch((error: unknown) => {
      if (!hasCode(error, 'second-factor-required', 'device-limit')) throw error;
      const { ticket, ...step } = signInStepSchema.parse(error.details);
      throw new SignInPaused(error, step, (reply) =>
        finish(proved, api(accountRoutes.continueLogin, { body: { ...reply, ticket, device } })),
      );
    });
    const wrapped = bytesOrNone(passwordWrappedKey);
    requireSameName(username, user);
    const { accountKey, isInterim } = await unwrap(exportKey, wrapped);
    return {
      ...(await unlockWith(user, accountKey, keyring)),
      isInterim,
      passwordStamp: toBase64(await sha256(wrapped)),
    };
  });
}

export function signIn(api: Api, device: Device, { username, password, askToMove }: Credentials): Promise<Unlocked> {
  return explainingKeyFailures(async () => {
    const exchange = await startLogin(password);
    const started = await api(accountRoutes.startLogin, {
      body: { username, request: exchange.request, deviceToken: device.token },
    });
    const proved = exchange.finish(started);
    if (!proved) throw new ApiError('wrong-credentials');
    return finish(
      { api, device, username, exportKey: proved.exportKey },
      api(accountRoutes.login, { body: { loginId: started.loginId, proof: proved.proof, device, askToMove } }),
    );
  });
}
