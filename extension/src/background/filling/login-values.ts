import { type Item, oneTimeCode } from '@holdfast/vault-core';
import type { FieldValues, FormDescription } from '../../messaging/commands.ts';

export const onlyFor = (roles: readonly string[], values: FieldValues): FieldValues =>
  Object.fromEntries(Object.entries(values).filter(([role, value]) => value && roles.includes(role)));

/** Only what the form shows a field for. `previous` is the password that the site still expects, if not the saved one. */
export function loginValues(item: Item, { roles, formKind }: FormDescription, previous?: string): FieldValues {
  const code = item.totp ? oneTimeCode(item.totp) : undefined;
  // A form that asks only for a new password may be a sign-in that says so to keep browsers from filling it.
  const mayBeSignIn = formKind !== 'change-password' && !roles.includes('current-password');
  return onlyFor(roles, {
    username: item.username,
    email: item.username,
    'current-password': previous ?? item.password,
    'new-password': mayBeSignIn || previous !== undefined ? item.password : undefined,
    'one-time-code': code && 'code' in code ? code.code : undefined,
  });
}
