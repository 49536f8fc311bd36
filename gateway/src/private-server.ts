/**
 * A server is private to its own computer if nobody else can have sent the request, so whoever did can be trusted as
 * its operator is. A relay that passes on raw connections, such as an SSH tunnel, cannot be told from a local caller.
 */
import type { IncomingHttpHeaders } from 'node:http';

const LOCAL_NAME = /^(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])$/;
const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|(cf-connecting|true-client)-ip)$/;

export const isLocalUrl = (url: string) => URL.canParse(url) && LOCAL_NAME.test(new URL(url).hostname);

/** The half of the test that the settings decide. `host` is the address that the gateway listens on. */
export function isSetUpPrivately(host: string, publicUrl: string): boolean {
  return isLocalUrl(`http://${host.includes(':') ? `[${host}]` : host}`) && isLocalUrl(publicUrl);
}

/** The other half. A proxy on the same computer connects from loopback too, so only the headers give it away. */
export function isDirectAndLocal(headers: IncomingHttpHeaders): boolean {
  return !Object.keys(headers).some((name) => FORWARDING.test(name)) && isLocalUrl(`http://${headers.host ?? ''}`);
}
