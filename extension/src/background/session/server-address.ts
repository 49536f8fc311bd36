import { createTokenSession } from '@holdfast/client';
import { accountRoutes, type ApiOptions, hasCode, HoldfastError } from '@holdfast/contracts';

const TIMEOUT_MS = 10_000;

const isLoopback = ({ hostname }: URL) => /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** The origin of an address as people type or paste it: with or without a scheme, and with any page of the app. */
export function parseServerAddress(typed: string): string {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text);
  const address = hasScheme ? text : `https://${text}`;
  const url = URL.canParse(address) && !/\s/.test(text) ? new URL(address) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    throw new HoldfastError('bad-address', 'Enter the address where you open Holdfast, such as vault.example.com.');
  if (!hasScheme && isLoopback(url)) return new URL(`http://${text}`).origin;
  if (url.protocol === 'http:' && !isLoopback(url))
    throw new HoldfastError('bad-address', 'A server on another computer needs an address that starts with https://.');
  return url.origin;
}

/** Rejects unless a Holdfast server that works with the extension answers there. */
export async function checkServer(server: string, fetch: ApiOptions['fetch'] = globalThis.fetch): Promise<void> {
  const { host } = new URL(server);
  const statuses: number[] = [];
  const { api } = createTokenSession(server, undefined, async (url, init) => {
    const response = await fetch(url, init);
    statuses.push(response.status);
    return response;
  });
  const tooOld = new HoldfastError(
    'server-too-old',
    `${host} runs a Holdfast that is too old for the extension. Ask whoever runs it to upgrade.`,
  );
  const answer = await api({ timeoutMs: TIMEOUT_MS })(accountRoutes.getServer, {}).catch((error: unknown) => {
    if (hasCode(error, 'cross-site-request')) throw tooOld;
    if (hasCode(error, 'rate-limited')) throw error;
    if (statuses.some((status) => status < 500))
      throw new HoldfastError('not-holdfast', `${host} answered, but not as a Holdfast server. Check the address.`);
    throw new HoldfastError(
      'unreachable',
      `${host} cannot be reached. Check that this address opens Holdfast in a tab, with no warning or redirect.`,
    );
  });
  if (!answer.hasSessionTokens) throw tooOld;
}
