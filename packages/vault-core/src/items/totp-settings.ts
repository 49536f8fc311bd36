export interface TotpSettings {
  /** Base 32, in capitals and without padding. */
  secret: string;
  algorithm: 'SHA1' | 'SHA256' | 'SHA512';
  digits: number;
  period: number;
  /** Five letters and digits, in place of a number. */
  steam: boolean;
}

export type ParsedTotp = { settings: TotpSettings } | { problem: string };

const ALGORITHMS = ['SHA1', 'SHA256', 'SHA512'] as const;
const STEAM = /^(steam((\s|%20|[+_-])?guard)?|(store\.)?steam(powered|community)\.com)$/i;

/** The parameters of an otpauth address, of `steam://SECRET`, of KeeOtp's `key=…`, or of a bare secret. */
function readParameters(text: string): Map<string, string> {
  const [, scheme = '', rest = text] = /^([a-z-]+):\/\/(.*)$/is.exec(text) ?? [];
  if (scheme.toLowerCase() === 'steam')
    return new Map([
      ['secret', rest],
      ['encoder', 'steam'],
    ]);
  if (!scheme && !/(^|&)(key|secret)=/i.test(text)) return new Map([['secret', text]]);
  // An account's name may hold a question mark, and an address copied from a page may hold `&amp;`.
  const query = rest.slice(rest.lastIndexOf('?', rest.search(/secret=/i)) + 1).replaceAll('&amp;', '&');
  const pairs = [...new URLSearchParams(query)].map(
    ([name, value]) => [name.toLowerCase().trim(), value.trim()] as const,
  );
  return new Map([
    ...(/^steam\//i.test(rest) ? [['encoder', 'steam'] as const] : []),
    // What stands before the colon in `totp/Issuer:account`.
    ['label', /^totp\/(.*?)(?::|%3A|\?)/is.exec(rest)?.[1] ?? ''],
    ...pairs.filter(([, value]) => value),
  ]);
}

/** Steam's codes are in no standard, so each app marks their keys in its own way. */
function isSteam(given: Map<string, string>): boolean {
  const says = (name: string) => STEAM.test(given.get(name) ?? '');
  const size = (given.get('digits') ?? given.get('size'))?.toLowerCase();
  if (size === 's' || ['encoder', 'algorithm', 'type', 'tokentype', 'digits'].some(says)) return true;
  // A name alone does not overrule a stated length, or another issuer.
  if (size === '5') return says('issuer') || says('label');
  return size === undefined && says(given.has('issuer') ? 'issuer' : 'label');
}

/** Reads a secret however a site spelt it. What cannot be read gets a reason, never a guess. */
export function parseTotp(typed: string): ParsedTotp {
  const text = typed.normalize('NFKC').trim();
  if (/^otpauth:\/\/hotp/i.test(text))
    return { problem: 'It makes counter-based codes, and Holdfast makes only time-based ones.' };
  if (/^otpauth-migration:/i.test(text))
    return { problem: 'It is an export from an authenticator app, not one account’s secret.' };
  const given = readParameters(text);
  const steam = isSteam(given);
  // Where a setting only marks the key as Steam's, it has its usual value.
  for (const name of ['algorithm', 'type']) if (STEAM.test(given.get(name) ?? '')) given.delete(name);
  const get = (...names: string[]) => names.map((name) => given.get(name)).find((value) => value !== undefined);

  const isOtherKind = /^(otpauth:\/\/(?!totp|steam)|motp:)/i.test(text) || !/^totp$/i.test(get('type') ?? 'totp');
  if (isOtherKind) return { problem: 'It is for a kind of code that Holdfast does not make.' };
  if (!/^base32$/i.test(get('encoding') ?? 'base32')) return { problem: 'Its secret is not written in base 32.' };

  const secret = (get('secret', 'key') ?? '')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replace(/=+$/, '')
    .toUpperCase();
  if (!secret) return { problem: 'It has no secret.' };
  if (!/^[A-Z2-7]+$/.test(secret)) return { problem: 'A secret has only the letters A to Z and the digits 2 to 7.' };
  if (secret.length < 8) return { problem: 'It is too short to be a secret.' };

  const named = (get('algorithm', 'otphashmode') ?? 'SHA1').toUpperCase().replace(/HMAC|[-_]/g, '');
  const algorithm = ALGORITHMS.find((name) => name === named);
  if (!algorithm) return { problem: 'Its algorithm is not SHA-1, SHA-256 or SHA-512.' };
  const [digits, period] = [steam ? 5 : Number(get('digits', 'size') ?? 6), Number(get('period', 'step') ?? 30)];
  if (!Number.isInteger(digits) || digits < 4 || digits > 10)
    return { problem: 'Its number of digits is not from 4 to 10.' };
  if (!Number.isInteger(period) || period < 1 || period > 3600)
    return { problem: 'Its period is not from 1 to 3,600 seconds.' };
  return { settings: { secret, algorithm, digits, period, steam } };
}

/** The secret in the spelling that every authenticator reads, or undefined if it is not valid. */
export function otpauthAddress({
  totp = '',
  siteName,
  username,
}: {
  totp?: string;
  siteName: string;
  username?: string;
}): string | undefined {
  const parsed = parseTotp(totp);
  if ('problem' in parsed) return undefined;
  const { secret, algorithm, digits, period, steam } = parsed.settings;
  const label = [siteName, username]
    .flatMap((part) => (part ? encodeURIComponent(part.replace(/\p{Cs}/gu, '')) : []))
    .join(':');
  return `otpauth://totp/${label}?secret=${secret}&algorithm=${algorithm}&digits=${digits}&period=${period}${steam ? '&encoder=steam' : ''}`;
}
