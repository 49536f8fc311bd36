import { parse } from 'tldts';

/** On the list, but their names lead into a local network or have no DNS. */
const SPECIAL_USE = /(^|\.)(arpa|onion)$/;

/** Whether a name is under a suffix of the Public Suffix List. Any other could be a host of the server's own network. */
export function isPublicName(name: string): boolean {
  const plain = name.toLowerCase().replace(/\.$/, '');
  return parse(plain, { extractHostname: false }).isIcann === true && !SPECIAL_USE.test(plain);
}
