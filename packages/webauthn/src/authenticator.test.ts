import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, verify } from 'node:crypto';
import { verifyAuthenticationResponse, verifyRegistrationResponse } from '@simplewebauthn/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { AAGUID, authenticate, generatePasskey, isAllowed, isExcluded, newCredentialId, register } from './index.ts';
import { type AssertionRequest, checkRequest, type CreationRequest } from './request.ts';

const origin = 'https://login.example.com';
const challenge = 'Y2hhbGxlbmdlLWNoYWxsZW5nZQ';
const EXPECTED = { expectedChallenge: challenge, expectedOrigin: origin, expectedRPID: 'example.com' };
const [VERIFIED, PRESENT] = [{ isVerified: true }, { isVerified: false }];
const bytes = (text: string) => Buffer.from(text, 'base64url');

const creation = (alg = -7, options = {}) =>
  checkRequest(
    'create',
    {
      challenge,
      rp: { id: 'example.com', name: 'Example' },
      user: { id: 'dXNlcg', name: 'ada', displayName: '' },
      pubKeyCredParams: [{ type: 'public-key', alg }],
      ...options,
    },
    { origin },
  ) as CreationRequest;
const assertion = (options = {}, topOrigin?: string) =>
  checkRequest('get', { challenge, rpId: 'example.com', ...options }, { origin, topOrigin }) as AssertionRequest;
const listOf = (id: string) => [{ type: 'public-key', id }];

async function enrol(request = creation()) {
  const passkey = await generatePasskey(request, newCredentialId());
  const response = await register(request, passkey, VERIFIED);
  const { registrationInfo } = await verifyRegistrationResponse({ ...EXPECTED, response });
  if (!registrationInfo) throw new Error('The registration was refused.');
  return { passkey, response, registrationInfo, credential: registrationInfo.credential };
}

describe('a passkey', () => {
  it.each([-7, -8, -257])('of algorithm %i registers and signs in', async (algorithm) => {
    const { passkey, response, registrationInfo, credential } = await enrol(creation(algorithm));
    expect(registrationInfo).toMatchObject({
      fmt: 'none',
      aaguid: AAGUID,
      credentialDeviceType: 'multiDevice',
      credentialBackedUp: true,
      credential: { id: passkey.id, counter: 0 },
    });
    expect(response.response.publicKeyAlgorithm).toBe(algorithm);

    const signed = await authenticate(assertion(), passkey, VERIFIED);
    const result = await verifyAuthenticationResponse({ ...EXPECTED, response: signed.assertion, credential });
    expect(result).toMatchObject({ verified: true, authenticationInfo: { newCounter: 0 } });
    expect(signed).toMatchObject({ counter: 0, assertion: { response: { userHandle: 'dXNlcg' } } });
    const spki = createPublicKey(createPrivateKey({ key: bytes(passkey.privateKey), format: 'der', type: 'pkcs8' }));
    expect(response.response.publicKey).toBe(spki.export({ format: 'der', type: 'spki' }).toString('base64url'));
  });

  it('made elsewhere signs', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const pkcs8 = privateKey.export({ format: 'der', type: 'pkcs8' }).toString('base64url');
    const passkey = { id: 'aWQ', rpId: 'example.com', privateKey: pkcs8 };
    const { response } = (await authenticate(assertion(), passkey, PRESENT)).assertion;
    const hash = createHash('sha256').update(bytes(response.clientDataJSON)).digest();
    const signed = Buffer.concat([bytes(response.authenticatorData), hash]);
    expect(verify('sha256', signed, publicKey, bytes(response.signature))).toBe(true);
  });

  // One real signature in 128 has a number that starts with a zero byte.
  it('signs in minimal DER', async () => {
    const { passkey } = await enrol();
    const [r, s] = ['11'.repeat(31), 'ff'.repeat(32)];
    const spy = vi
      .spyOn(crypto.subtle, 'sign')
      .mockResolvedValue(Uint8Array.from(Buffer.from(`00${r}${s}`, 'hex')).buffer);
    onTestFinished(() => spy.mockRestore());
    const { response } = (await authenticate(assertion(), passkey, PRESENT)).assertion;
    expect(bytes(response.signature).toString('hex')).toBe(`3044021f${r}022100${s}`);
  });

  it('counts on from an imported counter', async () => {
    const { passkey, credential } = await enrol();
    const { assertion: response, counter } = await authenticate(assertion(), { ...passkey, counter: 41 }, VERIFIED);
    const remembered = { ...credential, counter: 41 };
    const result = await verifyAuthenticationResponse({ ...EXPECTED, response, credential: remembered });
    expect([counter, result.authenticationInfo.newCounter]).toEqual([42, 42]);
  });

  it.each([
    [{ KPEX_PASSKEY_FLAG_BE: '0' }, 'singleDevice', false],
    [{ KPEX_PASSKEY_FLAG_BE: 'False', KPEX_PASSKEY_FLAG_BS: 'true' }, 'singleDevice', false],
    [{ KPEX_PASSKEY_FLAG_BE: 'true', KPEX_PASSKEY_FLAG_BS: '0' }, 'multiDevice', true],
  ])('imported with %o is still a %s one to its site', async (extras, credentialDeviceType, credentialBackedUp) => {
    const { passkey, credential } = await enrol();
    const { assertion: response } = await authenticate(assertion(), { ...passkey, extras }, VERIFIED);
    const { authenticationInfo } = await verifyAuthenticationResponse({ ...EXPECTED, response, credential });
    expect(authenticationInfo).toMatchObject({ credentialDeviceType, credentialBackedUp });
  });

  it('says that the user was verified only if they were', async () => {
    const { passkey, credential } = await enrol();
    const { assertion: response } = await authenticate(assertion(), passkey, PRESENT);
    const options = { ...EXPECTED, response, credential, requireUserVerification: false };
    expect((await verifyAuthenticationResponse(options)).authenticationInfo.userVerified).toBe(false);

    const [required, refused] = [{ userVerification: 'required' }, { name: 'NotAllowedError' }];
    await expect(authenticate(assertion(required), passkey, PRESENT)).rejects.toMatchObject(refused);
    const strict = creation(-7, { authenticatorSelection: required });
    await expect(register(strict, passkey, PRESENT)).rejects.toMatchObject(refused);
  });

  it('answers only for its own RP ID, and by the lists', async () => {
    const { passkey } = await enrol();
    const [hidden, foreign] = [
      { ...passkey, discoverable: false },
      { ...passkey, rpId: 'login.example.com' },
    ];
    const allowed = (options: object) => [passkey, hidden, foreign].map((one) => isAllowed(assertion(options), one));
    expect(allowed({})).toEqual([true, false, false]);
    expect(allowed({ allowCredentials: listOf(passkey.id) })).toEqual([true, true, false]);
    expect(allowed({ allowCredentials: listOf('b3RoZXI') })).toEqual([false, false, false]);
    await expect(authenticate(assertion(), foreign, VERIFIED)).rejects.toMatchObject({ name: 'NotAllowedError' });

    const excluding = creation(-7, { excludeCredentials: listOf(passkey.id) });
    expect([passkey, foreign].map((one) => isExcluded(excluding, one))).toEqual([true, false]);
    expect(isExcluded(creation(), passkey)).toBe(false);
  });

  it('gives credProps when asked', async () => {
    const asked = await enrol(creation(-7, { extensions: { credProps: true } }));
    expect(asked.response.clientExtensionResults).toEqual({ credProps: { rk: true } });
    expect((await enrol()).response.clientExtensionResults).toEqual({});
  });

  it('names the page around a cross-origin frame', async () => {
    const { passkey } = await enrol();
    const clientData = async (top?: string) =>
      bytes((await authenticate(assertion({}, top), passkey, PRESENT)).assertion.response.clientDataJSON).toString();
    const start = `{"type":"webauthn.get","challenge":"${challenge}","origin":"${origin}","crossOrigin":`;
    expect(await clientData()).toBe(`${start}false}`);
    expect(await clientData('https://shop.test')).toBe(`${start}true,"topOrigin":"https://shop.test"}`);
  });
});
