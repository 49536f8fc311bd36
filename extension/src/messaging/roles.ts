export type FieldGroup = 'login' | 'card' | 'identity';

const LOGIN_ROLES = ['username', 'current-password', 'new-password', 'one-time-code'];

/** A fill has failed if no field took a value, or the password was refused. */
export const hasFailed = (values: object, filled: readonly string[]): boolean =>
  filled.length === 0 || ('current-password' in values && !filled.includes('current-password'));

/** The kind of item that fills a field. An email address belongs to a login only where an account is concerned. */
export function groupOf({ role, formKind }: { role: string; formKind: string }): FieldGroup {
  if (role.startsWith('cc-')) return 'card';
  return LOGIN_ROLES.includes(role) || (role === 'email' && formKind !== 'other') ? 'login' : 'identity';
}
