import { describe, expect, it } from 'vitest';
import { checkRequest } from './request.ts';

const SITE = { origin: 'https://login.example.com' };
const base64 = (length: number) => Buffer.alloc(length, 1).toString('base64url');
const params = (...algorithms: number[]) => algorithms.map((alg) => ({ type: 'public-key', alg }));
const CREATION = {
  challenge: base64(32),
  rp: { name: 'Example' },
  user: { id: base64(16), name: 'ada', displayName: 'Ada' },
  pubKeyCredParams: params(-7),
};
const create = (options: object) => checkRequest('create', { ...CREATION, ...options }, SITE);
const get = (options: object) => checkRequest('get', { challenge: base64(32), ...options }, SITE);

function outcome(check: () => { rpId: string } | undefined): string {
  try {
    return check()?.rpId ?? 'browser';
  } catch (error) {
    return (error as Error).name;
  }
}

describe('the RP ID', () => {
  it.each([
    ['https://login.example.com', undefined, 'login.example.com'],
    ['https://login.example.com:8443', 'example.com', 'example.com'],
    ['https://a.b.example.co.uk', 'b.example.co.uk', 'b.example.co.uk'],
    ['https://app.ada.github.io', 'ada.github.io', 'ada.github.io'],
    ['https://xn--bcher-kva.example', undefined, 'xn--bcher-kva.example'],
    ['https://intranet', undefined, 'intranet'],
    ['http://localhost:3000', 'localhost', 'localhost'],
    ['http://app.localhost', undefined, 'app.localhost'],
    ['https://example.com', 'com', 'SecurityError'],
    ['https://example.com.', 'com.', 'SecurityError'],
    ['https://example.com.', '', 'SecurityError'],
    ['https://example.co.uk', 'co.uk', 'SecurityError'],
    ['https://example.co.uk.', 'co.uk.', 'SecurityError'],
    ['https://ada.github.io', 'github.io', 'SecurityError'],
    ['https://bucket.s3.amazonaws.com', 'amazonaws.com', 'SecurityError'],
    ['https://s3.amazonaws.com', 'amazonaws.com', 'SecurityError'],
    ['http://example.com', undefined, 'SecurityError'],
    ['http://localhost.example.com', undefined, 'SecurityError'],
    ['https://192.0.2.1', undefined, 'SecurityError'],
    ['http://127.0.0.1', undefined, 'SecurityError'],
    ['https://[2001:db8::1]', undefined, 'SecurityError'],
    ['null', 'example.com', 'NotAllowedError'],
    ['file://', undefined, 'NotAllowedError'],
    ['https://example.com', 'login.example.com', 'browser'],
    ['https://blog.example.com', 'login.example.com', 'browser'],
    ['https://notexample.com', 'example.com', 'browser'],
    ['https://example.com.evil.test', 'example.com', 'browser'],
    ['https://eve.github.io', 'ada.github.io', 'browser'],
    ['https://example.com', 'example.com:443', 'browser'],
    ['https://example.com', '', 'browser'],
  ])('from %s, %s gives %s', (origin, rpId, expected) => {
    const creation = { ...CREATION, rp: { name: '', id: rpId } };
    expect(outcome(() => checkRequest('create', creation, { origin }))).toBe(expected);
    expect(outcome(() => checkRequest('get', { challenge: base64(32), rpId }, { origin }))).toBe(expected);
  });

  it('takes no origin from the options', () => {
    const forged = { origin: 'https://bank.test', topOrigin: 'https://bank.test' };
    for (const request of [get(forged), create(forged)])
      expect(request).toMatchObject({ ...SITE, topOrigin: undefined });
  });
});

describe('options', () => {
  it.each([
    [[], -7],
    [[-8, -257, -7], -7],
    [[-257, -8], -8],
    [[-36, -257], -257],
  ])('of the algorithms %j picks %i', (offered, algorithm) => {
    expect(create({ pubKeyCredParams: params(...offered) })).toMatchObject({ algorithm });
  });

  it('takes a user handle of 1 to 64 bytes', () => {
    const withHandle = (length: number) => outcome(() => create({ user: { ...CREATION.user, id: base64(length) } }));
    expect([0, 1, 64, 65].map(withHandle)).toEqual([
      'TypeError',
      'login.example.com',
      'login.example.com',
      'TypeError',
    ]);
  });

  it.each([
    { pubKeyCredParams: params(-36) },
    { pubKeyCredParams: [{ type: 'other', alg: -7 }] },
    { authenticatorSelection: { authenticatorAttachment: 'cross-platform' } },
    { extensions: { largeBlob: { support: 'required' } } },
    { extensions: { enforceCredentialProtectionPolicy: true } },
    { extensions: { payment: { isPayment: true } } },
    { user: undefined },
    { challenge: 'not base64!' },
    { challenge: base64(20_000) },
    { excludeCredentials: Array(257).fill({ type: 'public-key', id: base64(16) }) },
  ])('leaves to the browser what it cannot serve (%#)', (options) => {
    expect(create(options)).toBeUndefined();
  });

  it('takes an unknown verification as preferred, and keeps the timeout in bounds', () => {
    expect(get({ userVerification: 'new' })).toMatchObject({ userVerification: 'preferred', timeout: 300_000 });
    expect(create({ authenticatorSelection: {} })).toMatchObject({ userVerification: 'preferred' });
    expect([1, 90_000, 1e9].map((timeout) => get({ timeout })?.timeout)).toEqual([60_000, 90_000, 600_000]);
  });

  it('shortens a long name between characters', () => {
    const user = { ...CREATION.user, name: `a${'🔑'.repeat(500)}` };
    expect(create({ user })).toMatchObject({ user: { name: `a${'🔑'.repeat(127)}` } });
  });

  it('allows nothing for a list of unknown types, and any for an empty one', () => {
    expect(get({ allowCredentials: [{ type: 'other', id: base64(16) }] })).toMatchObject({ allowedIds: [] });
    expect(get({ allowCredentials: [] })).toMatchObject({ allowedIds: undefined });
  });
});
