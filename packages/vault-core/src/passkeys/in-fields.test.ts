import { describe, expect, it } from 'vitest';
import {
  asBitwarden,
  asCxf,
  asKeeper,
  asProton,
  keePassFields,
  newPasskey,
  passkeyField,
} from '../../testing/passkeys.ts';
import { algorithmOf, ordinaryFields, passkeysOf, withoutPasskeys } from '../items/passkeys.ts';

const found = (source) => passkeysOf({ fields: [passkeyField(source)] });
const passkey = newPasskey();

describe.each(['ES256', 'EdDSA', 'RS256'])('an imported %s key', (algorithm) => {
  const own = newPasskey({}, algorithm);
  const inBase64 = (jwk) => Buffer.from(JSON.stringify(jwk)).toString('base64url');

  // The expected key is OpenSSL's own PKCS #8, so one that is rebuilt from its parts must match it byte for byte.
  it.each([
    ['Bitwarden', [passkeyField(asBitwarden(own))]],
    ['CXF', [passkeyField(asCxf(own))]],
    ['Keeper', [passkeyField(asKeeper(own))]],
    ['a JWK in base64', [passkeyField({ ...asKeeper(own), privateKey: inBase64(asKeeper(own).privateKey) })]],
    ['Proton Pass', [passkeyField(asProton(own))]],
    ['KeePassXC', keePassFields(own)],
  ])('is found in the fields from %s', (_source, fields) => {
    expect(passkeysOf({ fields })).toEqual([own]);
    expect(ordinaryFields({ fields })).toEqual([]);
    expect(algorithmOf(own.privateKey)).toBe(algorithm);
  });
});

it('reads Bitwarden’s two kinds of id, and its numbers and flags that are text', () => {
  const source = { ...asBitwarden(passkey), counter: '7', discoverable: 'false', creationDate: '2024-05-06T07:08:09Z' };
  expect(found({ ...source, credentialId: '00010203-0405-0607-0809-0a0b0c0d0e0f' })).toEqual([
    {
      ...passkey,
      id: 'AAECAwQFBgcICQoLDA0ODw',
      counter: 7,
      discoverable: false,
      createdAt: '2024-05-06T07:08:09.000Z',
    },
  ]);
  expect(found({ ...source, credentialId: 'b64.AQID-g' })[0].id).toBe('AQID-g');
});

it('keeps what it has no use for', () => {
  const [{ extras }] = found({ ...asCxf(passkey), fido2Extensions: { credBlob: 'AQ' }, note: 'Laptop' });
  expect(extras).toEqual({ fido2Extensions: '{"credBlob":"AQ"}', note: 'Laptop' });
});

it('drops the public key from an Ed25519 key of the second version', () => {
  const own = newPasskey({}, 'EdDSA');
  const seed = Buffer.from(own.privateKey, 'base64url').subarray(-32).toString('hex');
  const key = Buffer.from(`3051020101300506032b657004220420${seed}812100${'ab'.repeat(32)}`, 'hex').toString('base64');
  expect(found({ ...asCxf(own), key })).toEqual([own]);
});

it.each([
  ['a key that is cut short', { ...asCxf(passkey), key: passkey.privateKey.slice(0, 80) }],
  ['a public key', { ...asKeeper(passkey), privateKey: { ...asKeeper(passkey).privateKey, d: undefined } }],
  ['another curve', { ...asKeeper(passkey), privateKey: { ...asKeeper(passkey).privateKey, crv: 'secp256k1' } }],
  ['no site', { ...asCxf(passkey), rpId: '' }],
  ['no id', { ...asCxf(passkey), credentialId: null }],
  ['content that claims four billion entries', { ...asProton(passkey), content: '3f////8=' }],
  ['nothing', null],
])('leaves a field with %s as it is', (_what, source) => {
  const fields = [passkeyField(source)];
  expect([passkeysOf({ fields }), ordinaryFields({ fields })]).toEqual([[], fields]);
});

it('lets a typed passkey hide its imported copy, and removes both', () => {
  const item = { passkeys: [{ ...passkey, counter: 2 }], fields: [passkeyField(asCxf(passkey))] };
  expect(passkeysOf(item)).toEqual(item.passkeys);
  expect(withoutPasskeys(item, [passkey.id])).toEqual({ passkeys: [], fields: [] });
});

it('finds both passkeys of KeePass entries that an earlier release merged, and removes one alone', () => {
  const [first, other] = [keePassFields(passkey), newPasskey()];
  const more = keePassFields(other).filter(({ value }) => !first.some((field) => field.value === value));
  const item = { fields: [...first, ...more] };
  expect(passkeysOf(item)).toEqual([passkey, other]);
  expect(passkeysOf(withoutPasskeys(item, [passkey.id]))).toEqual([other]);
});
