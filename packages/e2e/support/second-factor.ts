import { factorRoutes } from '@holdfast/contracts';
import { provePassword } from '@holdfast/vault-core';
import { TOTP } from 'otpauth';
import { PASSWORD } from './client.ts';

/** What a phone would show, `steps` periods from now. The server takes one step either way, and each only once. */
export const codeFrom = (secret, steps = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

export async function addApp({ api }) {
  await provePassword(api, PASSWORD);
  const { secret } = await api(factorRoutes.startApp, {});
  const firstCode = codeFrom(secret);
  return { secret, firstCode, ...(await api(factorRoutes.addApp, { body: { code: firstCode } })) };
}
