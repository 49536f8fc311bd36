import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, createApi, hasCode, HoldfastError } from '@holdfast/contracts';
import { UsageError } from '../../shared/usage-error.ts';
import { explainCertificate, fetchFor } from './trust.ts';
import { withoutCopy } from './without-copy.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const MAX_WAIT_SECONDS = 60;

export function readServerAddress(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new UsageError('The server must be an address such as https://vault.example.com.');
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    throw new UsageError('The server must use https, unless it is on this computer: http would expose your session.');
  return url.origin;
}

/** The session's cookie lives in memory only. With `token`, there is no session. */
export function apiFor(server: string, token?: string): Api {
  const send = fetchFor(server);
  let cookie = '';
  let certificateFault: string | undefined;
  const api = createApi({
    baseUrl: server,
    async fetch(url, init) {
      const headers = new Headers(init.headers);
      if (token) headers.set('authorization', `Bearer ${token}`);
      else if (cookie) headers.set('cookie', cookie);
      const response = await send(url, withoutCopy({ ...init, headers, redirect: 'error' })).catch((error: unknown) => {
        certificateFault = explainCertificate(error, server);
        throw error;
      });
      cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
      return response;
    },
  });
  const withRetries: Api = (route, input) =>
    api(route, input).catch(async (error: unknown) => {
      if (hasCode(error, 'unreachable'))
        throw new HoldfastError(error.code, certificateFault ?? `No Holdfast answers at ${server}.`);
      if (token && hasCode(error, 'signed-out'))
        throw new HoldfastError(
          error.code,
          'The credential was revoked, or the account is suspended. If it was revoked, run "holdfast credential create" or "holdfast credential remove".',
        );
      const seconds = hasCode(error, 'rate-limited') && !route.public && error.details.retryAfterSeconds;
      if (typeof seconds !== 'number' || seconds > MAX_WAIT_SECONDS) throw error;
      await sleep(Math.max(seconds, 1) * 1000, undefined, { signal: input.signal }).catch(() => undefined);
      return withRetries(route, input);
    });
  return withRetries;
}
