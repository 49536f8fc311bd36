import { partsIn } from './entries.ts';
import type { Entry, Item } from './item.ts';

export type Network = NonNullable<Item['wifi']>;

export const OPEN_NETWORK = 'None';

const MAX_SSID_BYTES = 32;
// A WPA key has at most 64 characters. Far more than this would not fit in a code that a camera can read.
const MAX_PASSWORD_BYTES = 256;

const bytesIn = (text: string) => new TextEncoder().encode(text).length;

/** Only what was changed is judged, so an import without a network name can still be edited. */
export function networkFault(network: Network, before?: Network): { field: string; message: string } | undefined {
  const { ssid = '', password, security } = network;
  if (!before || ssid !== (before.ssid ?? '')) {
    if (!ssid.trim()) return { field: 'wifi.ssid', message: 'Network name is required' };
    if (bytesIn(ssid) > MAX_SSID_BYTES) return { field: 'wifi.ssid', message: 'This is too long for a network name' };
  }
  const wasLacking = before && !before.password && before.security === security;
  return password || security === OPEN_NETWORK || wasLacking
    ? undefined
    : { field: 'wifi.password', message: 'Enter the password, or set Security to None' };
}

export function networkIn(entries: readonly Entry[], password: string): Network {
  const { ssid, security, hidden } = partsIn(entries, 'wifi');
  return { ssid, password, security, hidden: Boolean(hidden) };
}

const escape = (text: string) => text.replace(/[\\;,:"]/g, '\\$&');

/** The text of the QR code that joins a network, as ZXing defined it and phones read it. It holds the password. */
export function wifiCode({
  ssid,
  password = '',
  security = '',
  hidden,
}: Network): { text: string } | { problem: string } {
  if (!ssid) return { problem: 'Add the network’s name to get a QR code.' };
  if (/enterprise/i.test(security))
    return { problem: 'An enterprise network cannot be joined with this kind of code.' };
  // With neither, the code would claim that the network is open without knowing it.
  if (!password && security !== OPEN_NETWORK)
    return { problem: 'Add the password, or set Security to None, to get a QR code.' };
  if (bytesIn(ssid) > MAX_SSID_BYTES || bytesIn(password) > MAX_PASSWORD_BYTES || /\p{Cs}/u.test(`${ssid} ${password}`))
    return { problem: 'No network can have this name or password. Check them to get a QR code.' };
  // `WPA` stands for all its versions. Not every phone knows another word for WPA3.
  const kind = security === OPEN_NETWORK ? 'nopass' : security === 'WEP' ? 'WEP' : 'WPA';
  const parts = [`T:${kind}`, `S:${escape(ssid)}`, kind !== 'nopass' && `P:${escape(password)}`, hidden && 'H:true'];
  return { text: `WIFI:${parts.filter(Boolean).join(';')};;` };
}
