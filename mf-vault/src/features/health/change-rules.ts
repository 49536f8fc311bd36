import type { Platform } from '@holdfast/platform';

export type PasswordChange = Awaited<ReturnType<Platform['health']['readChange']>>;

/**
 * Whether `live` is still the change that the user has been shown. `own` are the new passwords that this page has
 * made, which the vault may show before or after their saving has resolved.
 */
export function isSameChange(shown: PasswordChange, live: PasswordChange, own: readonly string[]): boolean {
  if (live.oldPassword !== shown.oldPassword) return false;
  return live.newPassword === shown.newPassword || (live.newPassword !== undefined && own.includes(live.newPassword));
}
