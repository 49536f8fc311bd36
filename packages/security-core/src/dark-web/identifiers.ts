import { MONITORED_MAX_LENGTH, type MonitoredType } from '@holdfast/contracts';

const SHAPES: Record<MonitoredType, RegExp> = {
  email: /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{}~.-]{1,64}@(?:[\p{L}\p{M}\p{N}-]+\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u,
  username: /^[^\s@\p{C}\ufffd]{2,100}$/u,
  phone: /^\+[\d ().\p{Pd}]{7,25}$/u,
};

/**
 * The text in lower case and without decoration, or null if it is not of that type. The server goes on to read a
 * phone number by its country's rules. Lists are hashed in this form, so a change here would make them miss.
 */
export function normalizeIdentifier(type: MonitoredType, text: string): string | null {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
  const tidy = type === 'phone' ? plain.replace(/^00/, '+') : type === 'username' ? plain.replace(/^@/, '') : plain;
  return tidy.length <= MONITORED_MAX_LENGTH && SHAPES[type].test(tidy) ? tidy : null;
}

export const INVALID_IDENTIFIER: Record<MonitoredType, string> = {
  email: 'Please enter a valid email address.',
  username: 'A username has 2 to 100 characters, with no spaces and no @ inside it.',
  phone: 'Please enter the whole phone number with its country code, such as +1 202 555 0143.',
};
