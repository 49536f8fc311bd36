/** The WebAuthn calls. No server checks their signatures: the PRF output is the secret, and it goes only to the worker. */
import { BIOMETRIC_CHALLENGE_PREFIX, HoldfastError } from '@holdfast/contracts';
import { base64URLStringToBuffer, bufferToBase64URLString } from '@simplewebauthn/browser';
import { thisDevice } from '../session/device.ts';

export interface Passkey {
  credentialId: string;
  /** The PRF's input. */
  salt: string;
}

export type PrfOutput = Uint8Array<ArrayBuffer>;

/** ES256, EdDSA and RS256. */
const ALGORITHMS = [-7, -8, -257];
const FLAGS_AT = 32;
const USER_VERIFIED = 0x04;

const random = () => crypto.getRandomValues(new Uint8Array(32));
const challenge = () => Uint8Array.of(...new TextEncoder().encode(BIOMETRIC_CHALLENGE_PREFIX), ...random());
const prfOf = (salt: string) => ({ prf: { eval: { first: base64URLStringToBuffer(salt) } } });

const failed = (message: string) => new HoldfastError('passkey-failed', message);
// Browsers do not tell a cancelled prompt, a failed check and a deleted passkey apart.
const notConfirmed = () => failed('Your fingerprint or face was not confirmed.');
const noPrf = () => failed('This device’s passkeys cannot unlock a vault.');

async function ask(request: () => Promise<Credential | null>): Promise<PublicKeyCredential> {
  let credential;
  try {
    credential = await request();
  } catch (error) {
    const isRefusal = error instanceof DOMException && ['NotAllowedError', 'AbortError'].includes(error.name);
    throw isRefusal ? notConfirmed() : failed('This browser could not check your fingerprint or face.');
  }
  if (!credential) throw notConfirmed();
  return credential as PublicKeyCredential;
}

function outputOf(credential: PublicKeyCredential, authenticatorData: ArrayBuffer): PrfOutput | undefined {
  if (!((new Uint8Array(authenticatorData)[FLAGS_AT] ?? 0) & USER_VERIFIED)) throw notConfirmed();
  const output = credential.getClientExtensionResults().prf?.results?.first;
  return output && new Uint8Array(output as ArrayBuffer);
}

export function newPasskeySalt(): string {
  return bufferToBase64URLString(random().buffer);
}

/** `readOutput` throws if the passkey is of no use, and gives undefined where only a later request gives output. */
export async function createPasskey(username: string, salt: string) {
  const name = `${username} (unlocks ${thisDevice().name})`;
  const credential = await ask(() =>
    navigator.credentials.create({
      publicKey: {
        challenge: challenge(),
        rp: { name: 'Holdfast' },
        // Under the account's own handle, it would replace a second factor on the same authenticator.
        user: { id: random(), name, displayName: name },
        pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: 'public-key', alg })),
        authenticatorSelection: {
          authenticatorAttachment: 'platform',
          userVerification: 'required',
          // Android gives PRF only to a discoverable credential.
          residentKey: 'preferred',
        },
        extensions: prfOf(salt),
      },
    }),
  );
  return {
    credentialId: credential.id,
    readOutput(): PrfOutput | undefined {
      if (credential.getClientExtensionResults().prf?.enabled === false) throw noPrf();
      return outputOf(credential, (credential.response as AuthenticatorAttestationResponse).getAuthenticatorData());
    },
  };
}

/** Asks for the user's fingerprint or face. */
export async function evaluatePasskey({ credentialId, salt }: Passkey): Promise<PrfOutput> {
  const credential = await ask(() =>
    navigator.credentials.get({
      publicKey: {
        challenge: challenge(),
        allowCredentials: [{ type: 'public-key', id: base64URLStringToBuffer(credentialId), transports: ['internal'] }],
        userVerification: 'required',
        extensions: prfOf(salt),
      },
    }),
  );
  const output = outputOf(credential, (credential.response as AuthenticatorAssertionResponse).authenticatorData);
  if (!output) throw noPrf();
  return output;
}

/** The page's copy of the output is zeroed once `work` is done with it. */
export async function spend<Result>(output: PrfOutput, work: (output: PrfOutput) => Promise<Result>): Promise<Result> {
  try {
    return await work(output);
  } finally {
    output.fill(0);
  }
}
