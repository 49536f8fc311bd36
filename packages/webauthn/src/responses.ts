/** What `PublicKeyCredential.toJSON` gives. Bytes are in base64url. */
interface CredentialJson<Response> {
  id: string;
  rawId: string;
  type: 'public-key';
  authenticatorAttachment: 'platform';
  clientExtensionResults: { credProps?: { rk: boolean } };
  response: Response & { clientDataJSON: string; authenticatorData: string };
}

export type RegistrationJson = CredentialJson<{
  attestationObject: string;
  publicKey: string;
  publicKeyAlgorithm: number;
  transports: ('hybrid' | 'internal')[];
}>;

export type AssertionJson = CredentialJson<{ signature: string; userHandle?: string }>;
