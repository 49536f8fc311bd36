import type { KeyAssertion } from '@holdfast/contracts';

const NO_ANSWER = 'No key answered, or the request was cancelled. A key works only at the address where it was added.';
const NOT_POSSIBLE = 'This browser cannot use a security key with this server. Use a code or a backup code.';

export async function signWithKey(server: string, options: { challenge: string }): Promise<KeyAssertion> {
  try {
    // An extension may name any site, so the server does not get to choose whose key is used.
    const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON({ ...options, rpId: new URL(server).hostname });
    const credential = (await navigator.credentials.get({ publicKey })) as PublicKeyCredential;
    return credential.toJSON() as KeyAssertion;
  } catch (error) {
    throw new Error(error instanceof Error && error.name === 'NotAllowedError' ? NO_ANSWER : NOT_POSSIBLE, {
      cause: error,
    });
  }
}
