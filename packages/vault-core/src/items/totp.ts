import { Secret, TOTP } from 'otpauth';
import type { OneTimeCode } from './item.ts';
import { parseTotp } from './totp-settings.ts';

const STEAM_ALPHABET = '23456789BCDFGHJKMNPQRTVWXY';

function inSteamAlphabet(number: number): string {
  const { length } = STEAM_ALPHABET;
  return [0, 1, 2, 3, 4].map((place) => STEAM_ALPHABET.charAt(Math.floor(number / length ** place) % length)).join('');
}

export function oneTimeCode(typed: string, now = Date.now()): OneTimeCode {
  const parsed = parseTotp(typed);
  if ('problem' in parsed) return parsed;
  const { secret, algorithm, digits, period, steam } = parsed.settings;
  // Ten digits hold the whole 31-bit number, which Steam writes in its own way.
  const code = TOTP.generate({
    secret: Secret.fromBase32(secret),
    algorithm,
    digits: steam ? 10 : digits,
    period,
    timestamp: now,
  });
  const expiresAt = (Math.floor(now / 1000 / period) + 1) * period * 1000;
  return { code: steam ? inSteamAlphabet(Number(code)) : code, period, expiresAt };
}
