/** The ways in which KeePass, KeePassXC and their plugins keep an authenticator key. */
import { utf8 } from '@holdfast/crypto';
import { base32nopad, base64, hex } from '@scure/base';

type Get = (key: string) => string;

/** `keys` are the strings that it was made from. */
interface Found {
  totp: string;
  keys: string[];
}

const withoutSpaces = (text: string) => text.replace(/\s/g, '');

const SECRETS: Record<string, (text: string) => string> = {
  'TimeOtp-Secret-Base32': withoutSpaces,
  'TimeOtp-Secret': (text) => base32nopad.encode(utf8(text)),
  'TimeOtp-Secret-Hex': (text) => base32nopad.encode(hex.decode(withoutSpaces(text))),
  'TimeOtp-Secret-Base64': (text) => base32nopad.encode(base64.decode(withoutSpaces(text))),
};

const address = (parameters: Record<string, string>) =>
  `otpauth://totp/?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString()}`;

function fromSeed(get: Get): Found | undefined {
  const secret = get('TOTP Seed');
  if (!secret) return undefined;
  if (secret.includes('://') || !get('TOTP Settings')) return { totp: secret, keys: ['TOTP Seed'] };
  const [period = '', digits = '', ...more] = withoutSpaces(get('TOTP Settings')).split(';');
  return {
    totp: address({ secret: withoutSpaces(secret), period, ...(digits === 'S' ? { encoder: 'steam' } : { digits }) }),
    keys: more.some(Boolean) ? ['TOTP Seed'] : ['TOTP Seed', 'TOTP Settings'],
  };
}

function fromTimeOtp(get: Get): Found | undefined {
  const [key, toBase32] = Object.entries(SECRETS).find(([name]) => get(name)) ?? [];
  if (!key || !toBase32) return undefined;
  const keys = ['TimeOtp-Length', 'TimeOtp-Period', 'TimeOtp-Algorithm'];
  const [digits = '', period = '', algorithm = ''] = keys.map(get);
  try {
    const secret = toBase32(get(key));
    return {
      totp: address({ secret, digits, period, algorithm: algorithm.replace(/HMAC|-/gi, '') }),
      keys: [key, ...keys],
    };
  } catch {
    // A secret that cannot be decoded stays among the custom fields.
    return undefined;
  }
}

export const totpIn = (get: Get): Found | undefined =>
  get('otp') ? { totp: get('otp'), keys: ['otp'] } : (fromSeed(get) ?? fromTimeOtp(get));
