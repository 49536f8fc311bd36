/** Between the objects that a page uses and WebAuthn's JSON forms. */
import type { AssertionJson, RegistrationJson } from '@holdfast/webauthn';
import { decode, encode } from './bytes.ts';

type Options = Partial<PublicKeyCredentialCreationOptions & PublicKeyCredentialRequestOptions>;

const withEncodedId = (entity: { id: BufferSource }) => ({ ...entity, id: encode(entity.id) });

/** Undefined if they are malformed, which the browser explains best. */
export function optionsToJson(options: Options): unknown {
  try {
    const { challenge, user, allowCredentials, excludeCredentials } = options;
    const json = JSON.stringify({
      ...options,
      challenge: challenge && encode(challenge),
      user: user && withEncodedId(user),
      allowCredentials: allowCredentials?.map(withEncodedId),
      excludeCredentials: excludeCredentials?.map(withEncodedId),
    });
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** These classes have no constructor, and their own getters throw on anything that the browser did not make. */
const instanceOf = ({ prototype }: { prototype: object }, members: object) =>
  Object.create(prototype, Object.getOwnPropertyDescriptors(members)) as unknown;

function toResponse({ response }: RegistrationJson | AssertionJson) {
  const clientDataJSON = decode(response.clientDataJSON);
  if ('signature' in response) {
    return instanceOf(AuthenticatorAssertionResponse, {
      clientDataJSON,
      authenticatorData: decode(response.authenticatorData),
      signature: decode(response.signature),
      userHandle: response.userHandle ? decode(response.userHandle) : null,
    });
  }
  return instanceOf(AuthenticatorAttestationResponse, {
    clientDataJSON,
    attestationObject: decode(response.attestationObject),
    getAuthenticatorData: () => decode(response.authenticatorData),
    getPublicKey: () => decode(response.publicKey),
    getPublicKeyAlgorithm: () => response.publicKeyAlgorithm,
    getTransports: () => [...response.transports],
  });
}

export function toCredential(json: RegistrationJson | AssertionJson): Credential {
  return instanceOf(PublicKeyCredential, {
    id: json.id,
    rawId: decode(json.rawId),
    type: json.type,
    authenticatorAttachment: json.authenticatorAttachment,
    response: toResponse(json),
    getClientExtensionResults: () => structuredClone(json.clientExtensionResults),
    toJSON: () => structuredClone(json),
  }) as Credential;
}
