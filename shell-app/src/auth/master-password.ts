import type { Rating } from '@holdfast/passwords/strength';

/** What an attacker knows of a password's owner. */
export interface Owner {
  username?: string;
  email?: string | null;
  name?: string | null;
}

/** What an attacker would try first: the owner's details, whole and word by word. */
export function knownWords({ username, email, name }: Owner): string[] {
  const hints = [username, email, name].flatMap((detail) => {
    const whole = (detail ?? '').normalize('NFKC').trim();
    const words = whole.split(/[^\p{L}\p{N}]+/u);
    return [whole, whole.split('@')[0] ?? '', words.join(''), ...words];
  });
  return [...new Set([...hints, 'holdfast'])].filter(Boolean);
}

/** Why a password with this rating cannot be a new master password, if it cannot. */
export function weakPasswordError({ strength, suggestions: [reason] }: Rating): string | undefined {
  return strength === 'weak' ? `This password is too easy to guess. ${reason ?? 'Choose a longer one.'}` : undefined;
}
