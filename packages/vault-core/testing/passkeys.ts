/** Passkeys with real keys, and the forms in which other managers export them. */
import { createPrivateKey, generateKeyPairSync, randomBytes } from 'node:crypto';
import { encode } from '@msgpack/msgpack';

const KEYS = {
  ES256: () => generateKeyPairSync('ec', { namedCurve: 'P-256' }),
  EdDSA: () => generateKeyPairSync('ed25519'),
  RS256: () => generateKeyPairSync('rsa', { modulusLength: 2048 }),
};

export const newPasskey = (more = {}, algorithm = 'ES256') => ({
  id: randomBytes(16).toString('base64url'),
  rpId: 'example.com',
  privateKey: KEYS[algorithm]().privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64url'),
  userHandle: randomBytes(20).toString('base64url'),
  userName: 'ana',
  ...more,
});

const bytesOf = (text) => Buffer.from(text, 'base64url');
const keyOf = ({ privateKey }) => createPrivateKey({ key: bytesOf(privateKey), type: 'pkcs8', format: 'der' });

/** As release 0.1 stored what it found in a JSON export. */
export const passkeyField = (source, id = 'f0') => ({
  id,
  name: 'Passkey',
  value: JSON.stringify(source),
  hidden: true,
});

export const asBitwarden = ({ id, rpId, privateKey, userHandle, userName }) => ({
  credentialId:
    bytesOf(id).length === 16
      ? bytesOf(id)
          .toString('hex')
          .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
      : `b64.${id}`,
  ...{ keyType: 'public-key', keyAlgorithm: 'ECDSA', keyCurve: 'P-256', keyValue: privateKey },
  ...{ rpId, userHandle, userName, counter: '0', rpName: null, userDisplayName: null, discoverable: 'true' },
});

export const asCxf = ({ id, rpId, privateKey, userHandle, userName }) => ({
  type: 'passkey',
  ...{ credentialId: id, rpId, username: userName, userDisplayName: '', userHandle, key: privateKey },
});

export const asKeeper = (passkey) => ({
  privateKey: keyOf(passkey).export({ format: 'jwk' }),
  ...{ credentialId: passkey.id, signCount: 0, userId: passkey.userHandle },
  ...{ relyingParty: passkey.rpId, username: passkey.userName },
});

export const asKeePass = (passkey) => ({
  KPEX_PASSKEY_CREDENTIAL_ID: passkey.id,
  KPEX_PASSKEY_FLAG_BE: '1',
  KPEX_PASSKEY_FLAG_BS: '1',
  KPEX_PASSKEY_PRIVATE_KEY_PEM: keyOf(passkey).export({ type: 'pkcs8', format: 'pem' }),
  KPEX_PASSKEY_RELYING_PARTY: passkey.rpId,
  KPEX_PASSKEY_USERNAME: passkey.userName,
  KPEX_PASSKEY_USER_HANDLE: passkey.userHandle,
});

export const keePassFields = (passkey) =>
  Object.entries(asKeePass(passkey)).map(([name, value], index) => ({ id: `f${index}`, name, value }));

export function asProton(passkey) {
  const jwk = keyOf(passkey).export({ format: 'jwk' });
  const octets = (text) => [...bytesOf(text)];
  const names = jwk.crv ? ['crv', 'x', 'y', 'd'] : ['n', 'e', 'd', 'p', 'q', 'dp', 'dq', 'qi'];
  const curve = { t: 'int', c: { inner: [jwk.crv === 'P-256' ? 1 : 6, ...new Array(15).fill(0)] } };
  const par = names.flatMap((name, index) =>
    jwk[name] ? [[{ t: 'int', c: -1 - index }, name === 'crv' ? curve : { t: 'bytes', c: octets(jwk[name]) }]] : [],
  );
  const { id, rpId, userHandle, userName } = passkey;
  const inner = {
    key: { par },
    cid: octets(id),
    rid: rpId,
    uhd: octets(userHandle),
    cnt: null,
    ext: { hmac_secret: null },
  };
  const content = Buffer.from(encode({ c: [...encode(inner)], v: 1 })).toString('base64');
  return { keyId: id, content, domain: rpId, rpId, userName, note: '', credentialId: bytesOf(id).toString('base64') };
}
