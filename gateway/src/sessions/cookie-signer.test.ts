import { Signer } from '@fastify/cookie';
import { expect, it } from 'vitest';
import { cachingSigner } from './cookie-signer.ts';

it('answers as the plugin’s own signer does, the first time and the second', () => {
  const [plain, caching] = [new Signer('a'.repeat(32)), cachingSigner('a'.repeat(32))];
  const cookies = [plain.sign('id'), new Signer('b'.repeat(32)).sign('id'), 'id', 'id.', plain.sign('other')];
  for (const cookie of [...cookies, ...cookies]) expect(caching.unsign(cookie)).toEqual(plain.unsign(cookie));
  for (const id of ['id', 'new']) expect(caching.sign(id)).toBe(plain.sign(id));
});
