/**
 * The one request that goes where a user says. The name is resolved once, every address is checked, and the
 * connection is made to those addresses only, so a second answer from DNS cannot lead it elsewhere.
 */
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { TLSSocket } from 'node:tls';
import { NotChecked } from '../issues/verdict.ts';
import { isPublicAddress } from './public-address.ts';
import type { Dns } from './resolver.ts';

const MAX_KIB = 64;
export const POLICY_PATH = '/.well-known/mta-sts.txt';

/** `fault` is why no sender could use it either. */
export type Fetched = { text: string } | { fault: string };

/** Only tests pass another. No setting reaches it. */
export interface FetchOverrides {
  isAllowed?: (address: string) => boolean;
  port?: number;
  ca?: string;
}

function pinnedTo(addresses: string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_name, options, answer) => {
    // Never at once: a connection that fails in the same tick would have no one listening for its error.
    setImmediate(() => {
      answer(null, options.all ? all : (all[0]?.address ?? ''), all[0]?.family);
    });
  };
}

async function read(host: string, response: IncomingMessage): Promise<Fetched> {
  const { statusCode: status = 0 } = response;
  if (status >= 500 || status === 429 || status === 408)
    throw new NotChecked(`${host} could not serve its policy just now (HTTP ${status}).`);
  if (status >= 300 && status < 400) return { fault: 'it redirects, and senders follow no redirect' };
  if (status !== 200) return { fault: `the server answers HTTP ${status}` };
  let body = Buffer.alloc(0);
  for await (const chunk of response as AsyncIterable<Buffer>) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_KIB * 1024) return { fault: `it is larger than ${MAX_KIB} KiB` };
  }
  return { text: body.toString() };
}

export async function fetchPolicy(
  dns: Dns,
  host: string,
  signal: AbortSignal,
  { isAllowed = isPublicAddress, port = 443, ca }: FetchOverrides = {},
): Promise<Fetched> {
  const addresses = await dns.addresses(host);
  if (addresses.length === 0) return { fault: `${host} has no A or AAAA record` };
  if (!addresses.every(isAllowed))
    throw new NotChecked(`${host} has a private or reserved address, which Holdfast never connects to.`, {
      isRetryable: false,
    });

  const lookup = pinnedTo(addresses);
  const request = https.get({
    host,
    port,
    path: POLICY_PATH,
    lookup,
    ca,
    signal,
    agent: false,
    rejectUnauthorized: true,
  });
  // An error after the headers also ends the body, and is handled there.
  request.on('error', () => undefined);
  try {
    const [response] = (await once(request, 'response', { signal })) as [IncomingMessage];
    const fetched = await read(host, response);
    // A body without a declared length seems whole when it is cut off.
    signal.throwIfAborted();
    return fetched;
  } catch (error) {
    if (error instanceof NotChecked) throw error;
    const refusal: unknown = request.socket instanceof TLSSocket && request.socket.authorizationError;
    if (typeof refusal === 'string') return { fault: `its certificate is not valid for that name (${refusal})` };
    throw new NotChecked(`${host} ${signal.aborted ? 'did not answer in time' : 'could not be reached'}.`);
  } finally {
    request.destroy();
  }
}
