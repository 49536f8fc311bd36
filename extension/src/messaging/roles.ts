export type FieldGroup = 'login' | 'card' | 'identity';

const LOGIN_ROLES = ['username', 'current-password', 'new-password', 'one-time-code'];

/** The kind of item that fills a field. An email address belongs to a login only where an account is concerned. */
export function groupOf({ role, formKind }: { role: string; formKind: string }): FieldGroup {
  if (role.startsWith('cc-')) return 'card';
  return LOGIN_ROLES.includes(role) || (role === 'email' && formKind !== 'other') ? 'login' : 'identity';
}
