/** Which part may have routes where. A route table that strays is refused, so no service can answer for another. */
import type { PartName } from '../shared/event-access.ts';
import { SERVICE_NAMES } from '../shared/route.ts';

/** The other prefixes of Holdfast's own parts, under /api. */
const OTHER_PREFIXES: Readonly<Partial<Record<PartName, readonly string[]>>> = {
  gateway: ['config', 'events', 'extension', 'logout', 'operator', 'previews', 'registry', 'services', 'session'],
  account: [
    ...['account-recovery', 'biometric-unlock', 'credentials', 'device-standing', 'devices', 'invitations', 'login'],
    ...['logout/biometric', 'logout/command', 'logout/device', 'orders', 'proof', 'recovery-kit', 'register'],
    ...['second-factor', 'server', 'subscribe', 'subscription', 'unsubscribe', 'user'],
    ...['first-invitation', 'invitations', 'orders', 'usernames', 'users'].map((name) => `operator/${name}`),
  ],
  vault: [
    ...['check-password-strength', 'emergency-grants', 'export-passwords', 'generate-password', 'health', 'link'],
    ...['links', 'operator/vault-sizes', 'pairings', 'recover-password', 'shared-vaults', 'temporary-password'],
    ...['vault-freeze', 'vault-index', 'vault-usage', 'vaults'],
  ],
  mail: ['contact', 'notifications', 'operator/messages'],
  'dark-web': ['operator/breach-lists', 'operator/look-ups'],
  social: ['social-media'],
  vpn: ['operator/vpn-nodes'],
  backup: [
    ...['attachment-usage', 'attachments', 'cloud-export', 'export-passwords/sealed', 'operator/backup-sizes'],
    ...['operator/backups', 'ransomware', 'unused-attachments'],
  ],
};

const workPrefixOf = (service: string) => `/api/operator/work/${service}`;

/** Each has the prefixes of its own name too, so that a new area of a service needs no release of the gateway. */
const OWN_PREFIXES = (['gateway', ...SERVICE_NAMES] as const).flatMap((part) =>
  [
    ...[part, `operator/${part}`, ...(OTHER_PREFIXES[part] ?? [])].map((prefix) => `/api/${prefix}`),
    workPrefixOf(part),
  ].map((prefix) => [prefix, part] as const),
);

/** In segments, as in /api/operator/work/vault. */
const LONGEST_PREFIX = 5;

export type OwnerOf = (path: string) => string | undefined;

/** Where two prefixes match a path, the longer has it. Holdfast's own come before a team's. */
export function ownersOf(teams: readonly { name: string; prefix: string }[]): OwnerOf {
  const owners = new Map<string, string>([
    ...teams.flatMap(({ name, prefix }) => [[prefix, name] as const, [workPrefixOf(name), name] as const]),
    ...OWN_PREFIXES,
  ]);
  return (path) => {
    for (const segments = path.split('/', LONGEST_PREFIX); segments.length > 0; segments.pop()) {
      const owner = owners.get(segments.join('/'));
      if (owner) return owner;
    }
    return undefined;
  };
}
