import type { Api, Device, SignInReply, SignInStep } from '@holdfast/contracts';
import { type Credentials, oneTimeCode, signIn, SignInPaused } from '@holdfast/vault-core';

const STEP_MS = 30_000;

/** A second factor that is being set up, and so is at hand: an app's secret, or a way to ask for a key's touch. */
export type FactorAtHand = string | ((keyOptions: object) => Promise<SignInReply['assertion']>);

async function replyWith(factor: FactorAtHand, { keyOptions }: Partial<SignInStep>): Promise<SignInReply | undefined> {
  if (typeof factor !== 'string') return keyOptions && { assertion: await factor(keyOptions) };
  // The set-up has spent the current code, and the server takes the next one too.
  const next = oneTimeCode(factor, Date.now() + STEP_MS);
  return 'code' in next ? { code: next.code } : undefined;
}

/**
 * For when the answer that carried this device's new session was lost. The open vault stays as it is.
 * Resolves to false if the server wants a second factor that only the user can give.
 */
export async function signInAgain(
  api: Api,
  device: Device,
  credentials: Credentials,
  factor?: FactorAtHand,
): Promise<boolean> {
  try {
    await signIn(api, device, credentials);
    return true;
  } catch (error) {
    if (!(error instanceof SignInPaused)) throw error;
    const reply = factor && (await replyWith(factor, error.details).catch(() => undefined));
    if (!reply) return false;
    return error.answer(reply).then(
      () => true,
      () => false,
    );
  }
}
