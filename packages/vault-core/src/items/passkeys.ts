import type { Item, Passkey } from './item.ts';

export function passkeysOf({ passkeys = [] }: Pick<Item, 'passkeys' | 'fields'>): Passkey[] {
  return passkeys;
}
