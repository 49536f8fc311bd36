/** A server's private authority is trusted for that server alone, and only by the fingerprint that the user gives. */
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { isIP } from 'node:net';
import tls from 'node:tls';
import { HoldfastError } from '@holdfast/contracts';
import { codeOf } from '@holdfast/service-kit/startup-error';
import { UsageError } from '../../shared/usage-error.ts';
import { savedAuthorities } from './config.ts';
import type { Fetch } from './fetch-trusting.ts';

const CONNECT_MS = 15_000;
const digitsOf = (fingerprint: string) => fingerprint.replace(/[\s:]/g, '').toUpperCase();

/** Nothing is sent on this connection, and nothing from it is believed without the fingerprint. */
async function readChain(server: string): Promise<X509Certificate[]> {
  const { hostname, port } = new URL(server);
  const host = hostname.replace(/^\[|\]$/g, '');
  const servername = isIP(host) ? undefined : host;
  const socket = tls.connect({ host, port: Number(port || 443), servername, rejectUnauthorized: false });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(CONNECT_MS) });
    const chain = new Set<tls.DetailedPeerCertificate>();
    let link = socket.getPeerCertificate(true) as tls.DetailedPeerCertificate | undefined;
    for (; link && !chain.has(link); link = link.issuerCertificate) chain.add(link);
    return [...chain].map(({ raw }) => new X509Certificate(raw));
  } catch {
    throw new HoldfastError('unreachable', `No Holdfast answers at ${server}.`);
  } finally {
    socket.destroy();
  }
}

export async function trustAuthority(server: string, fingerprint: string): Promise<void> {
  if (!/^[\dA-F]{64}$/.test(digitsOf(fingerprint)))
    throw new UsageError('--trust takes the whole fingerprint that "holdfast doctor" prints on the server, in quotes.');
  if (!server.startsWith('https:')) throw new UsageError('--trust needs the server’s https address in --server.');
  const found = (await readChain(server)).find((each) => digitsOf(each.fingerprint256) === digitsOf(fingerprint));
  if (!found) {
    const message = `${server} has no authority with that fingerprint. Check it for a slip: if there is none, this is not your server.`;
    throw new HoldfastError('untrusted-server', message);
  }
  savedAuthorities.write({ version: 1, servers: { ...savedAuthorities.read()?.servers, [server]: found.toString() } });
}

export function fetchFor(server: string): Fetch {
  const ca = savedAuthorities.read()?.servers[server];
  if (!ca) return (url, init) => fetch(url, init);
  // Loaded late, so that other commands start without it.
  const loading = import('./fetch-trusting.ts').then(({ fetchTrusting }) => fetchTrusting(ca));
  return async (url, init) => (await loading)(url, init);
}

/** The error message for a fetch that failed over the server's certificate. */
export function explainCertificate(error: unknown, server: string): string | undefined {
  const code = codeOf(error instanceof Error ? error.cause : undefined) ?? '';
  if (/SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)|SIGNATURE_FAILURE/.test(code))
    return `This computer does not trust the certificate of ${server}. If that runs with --lan, run "holdfast login --server ${server} --trust FINGERPRINT".`;
  return code.includes('CERT') ? `The certificate of ${server} is not valid (${code}).` : undefined;
}
