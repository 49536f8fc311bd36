/** An address may spell its host in Punycode, as `xn--bcher-kva.example` for `bücher.example`. */
import { toUnicode } from 'punycode-esm';
import { webAddress } from './address.ts';

const hasPunycode = (text: string) => /xn--/i.test(text);

/** For searching only: the result may pass for another site's name. */
export function decodeHost(host: string): string {
  try {
    return hasPunycode(host) ? toUnicode(host.toLowerCase()) : host;
  } catch {
    return host;
  }
}

/** A label keeps to one of these. The Latin one leaves out letters that read as plain ones, such as a dotless i. */
const ALPHABETS = [
  /^(?!.*[ıĸŀŉſ])[a-z\d\-ß-öø-žșț]+$/u,
  /^(?!.*[丶丿ノ〇])[\d\-ー\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]+$/u,
  /^[\d\-\p{sc=Thai}]+$/u,
  /^[\d\-\p{sc=Devanagari}]+$/u,
];
/** These can spell a whole Latin name, or turn the text around it, so every label must be in the same one. */
const WHOLE_HOST_ALPHABETS = [
  /^[\d.\-\p{sc=Cyrillic}]+$/u,
  /^[\d.\-\p{sc=Greek}]+$/u,
  /^[\d.\-\p{sc=Arabic}]+$/u,
  /^[\d.\-\p{sc=Hebrew}]+$/u,
];

/** The host in its own letters, unless those could imitate another host. */
export function readableHost(host: string): string {
  const decoded = decodeHost(host);
  if (decoded === host || webAddress(decoded) === null) return host;
  if (new URL(`https://${decoded}`).hostname !== host.toLowerCase()) return host;
  const isSafe =
    decoded.split('.').every((label) => ALPHABETS.some((letters) => letters.test(label))) ||
    WHOLE_HOST_ALPHABETS.some((letters) => letters.test(decoded.replace(/^www\./, '')));
  return isSafe ? decoded : host;
}

/** For showing only. Links and copies take the address as it is stored. */
export function readableAddress(typed: string): string {
  const address = hasPunycode(typed) ? webAddress(typed) : null;
  if (!address) return typed;
  const { hostname, username } = new URL(address);
  return username ? typed : typed.replace(hostname, readableHost(hostname));
}
