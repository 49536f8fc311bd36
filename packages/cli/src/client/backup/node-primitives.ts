import { createCipheriv, createHmac, createSecretKey } from 'node:crypto';
import type { Primitives } from '@holdfast/crypto/backup';

export const nodePrimitives: Primitives = {
  hmacSha256(secret) {
    const key = createSecretKey(secret);
    return (bytes) => createHmac('sha256', key).update(bytes).digest();
  },
  aes256Gcm(secret) {
    const key = createSecretKey(secret);
    return (nonce, associated, parts) => {
      const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(associated);
      return [...parts.map((part) => cipher.update(part)), cipher.final(), cipher.getAuthTag()];
    };
  },
};
