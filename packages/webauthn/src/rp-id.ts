import { parse } from 'tldts';
import { WebAuthnError } from './errors.ts';

const isLocalhost = (host: string) => host === 'localhost' || host.endsWith('.localhost');

/** Private suffixes count, or one user's site on `github.io` could ask for another's passkeys. */
const partsOf = (host: string) => parse(host, { allowPrivateDomains: true, extractHostname: false });

/** The host of an origin that may use passkeys at all. */
export function effectiveDomain(origin: string): string {
  const url = URL.canParse(origin) ? new URL(origin) : undefined;
  if (url?.origin !== origin) throw new WebAuthnError('NotAllowedError', 'An opaque origin cannot use passkeys.');
  const { protocol, hostname } = url;
  if (protocol !== 'https:' && !(protocol === 'http:' && isLocalhost(hostname))) {
    throw new WebAuthnError('SecurityError', 'Passkeys need a secure origin.');
  }
  if (hostname.startsWith('[') || partsOf(hostname).isIp) {
    throw new WebAuthnError('SecurityError', 'Passkeys need a domain, and this is an IP address.');
  }
  return hostname;
}

/**
 * Whether `rpId` is the host, or a parent of it within its registrable domain. It is compared as written, since the
 * site's server hashes it as written.
 */
export function isRpIdOf(host: string, rpId: string): boolean {
  if (rpId === host) return true;
  if (!host.endsWith(`.${rpId}`)) return false;
  // The list of suffixes has no final dots, and would take `com.` for a site.
  const { domain } = partsOf(host.replace(/\.$/, ''));
  if (domain !== null && `.${rpId.replace(/\.$/, '')}`.endsWith(`.${domain}`)) return true;
  throw new WebAuthnError('SecurityError', 'The relying party ID is a public suffix.');
}
