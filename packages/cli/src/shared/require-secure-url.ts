import { UsageError } from './usage-error.ts';

/** For a token that is sent from elsewhere, and that nobody on the way may read. */
export function requireSecureUrl(url: string): string {
  if (/^https:|^http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/.test(url)) return url;
  throw new UsageError('The server’s address must be https, or on this host: anyone on the way could take its place.');
}
