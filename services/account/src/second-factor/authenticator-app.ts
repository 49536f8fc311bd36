import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import type { OpaqueServer } from '../credentials/opaque-server.ts';

const [NONCE_BYTES, TAG_BYTES] = [12, 16];
const KEY_LABEL = 'authenticator-secret';

/** The secret is stored sealed, so the database alone makes no codes. */
export function createAppSecret(opaque: OpaqueServer, userId: string, username: string) {
  const secret = new Secret({ size: 20 });
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', opaque.deriveKey(KEY_LABEL), nonce).setAAD(Buffer.from(userId));
  const sealed = Buffer.concat([nonce, cipher.update(secret.bytes), cipher.final(), cipher.getAuthTag()]);
  // Apps read a colon as the end of the issuer.
  const uri = new TOTP({ issuer: 'Holdfast', label: username.replaceAll(':', ' '), secret }).toString();
  return { sealed, secret: secret.base32, uri };
}

function unseal(opaque: OpaqueServer, userId: string, sealed: Buffer): Secret | undefined {
  try {
    const decipher = createDecipheriv('aes-256-gcm', opaque.deriveKey(KEY_LABEL), sealed.subarray(0, NONCE_BYTES))
      .setAAD(Buffer.from(userId))
      .setAuthTag(sealed.subarray(-TAG_BYTES));
    return Secret.fromHex(
      Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString('hex'),
    );
  } catch {
    return undefined;
  }
}

/** The time step that a code belongs to, allowing one step either way for a clock that is off. */
export function stepOfCode(opaque: OpaqueServer, userId: string, sealed: Buffer, typed: string): number | undefined {
  const [secret, token, timestamp] = [
    unseal(opaque, userId, sealed),
    typed.normalize('NFKC').replace(/[\s\p{Pd}]/gu, ''),
    Date.now(),
  ];
  const delta = secret && /^\d{6}$/.test(token) ? TOTP.validate({ secret, token, timestamp, window: 1 }) : null;
  return delta === null ? undefined : TOTP.counter({ timestamp }) + delta;
}
