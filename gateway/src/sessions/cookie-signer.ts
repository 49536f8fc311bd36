import { Signer } from '@fastify/cookie';
import { LruMap } from 'toad-cache';

const CACHED_COOKIES = 10_000;

/**
 * The session plugin verifies a cookie and signs it again on every request. This remembers the cookies whose signature
 * was good. Whether their sessions still are is for the table to say.
 */
export function cachingSigner(secret: string): Pick<Signer, 'sign' | 'unsign'> {
  const signer = new Signer(secret);
  const [idByCookie, cookieById] = [new LruMap<string>(CACHED_COOKIES), new LruMap<string>(CACHED_COOKIES)];
  return {
    sign: (id) => cookieById.get(id) ?? signer.sign(id),
    unsign(cookie) {
      const id = idByCookie.get(cookie);
      if (id !== undefined) return { valid: true, renew: false, value: id };
      // A part of a string keeps the whole alive, and the header may hold many kilobytes of other cookies.
      const copy = structuredClone(cookie);
      const result = signer.unsign(copy);
      if (result.valid) {
        idByCookie.set(copy, result.value);
        cookieById.set(result.value, copy);
      }
      return result;
    },
  };
}
