import type { EventType } from './events.ts';
import type { ServiceName } from './route.ts';

export type PartName = ServiceName | 'gateway';

export interface EventAccess {
  publishes: readonly EventType[];
  /** By the consumer's name. A released name never changes, since NATS keeps its place in the stream under it. */
  consumes: Readonly<Record<string, EventType>>;
  watches: readonly EventType[];
}

/** Every service erases users, and wakes its job workers by `scans.changed`. */
const service = (publishes: readonly EventType[], consumes: EventAccess['consumes'] = {}): EventAccess => ({
  publishes,
  consumes: { erasure: 'account.erased', ...consumes },
  watches: ['scans.changed'],
});

const REPORTS = ['alert.reported', 'scans.changed'] as const;
const addressScanner = service([...REPORTS, 'address.wanted', 'address.marked'], {
  accounts: 'account.changed',
  addresses: 'address.reported',
});

/** All that each part may do with events. Its NATS permissions and consumers are made from this. */
export const EVENT_ACCESS: Readonly<Record<PartName, EventAccess>> = {
  gateway: {
    // For teams' services.
    publishes: REPORTS,
    consumes: { erasure: 'account.erased' },
    watches: ['vault.changed', 'alerts.changed', 'account.changed', 'scans.changed', 'sharing.changed'],
  },
  account: service(
    [
      'account.registered',
      'account.device-added',
      'account.changed',
      'account.security-event',
      'account.erased',
      'alert.reported',
    ],
    { log: 'vault.exported', emergencies: 'vault.emergency-event' },
  ),
  vault: service(['vault.changed', 'vault.exported', 'vault.emergency-event', 'alert.reported', 'sharing.changed'], {
    emergencies: 'account.security-event',
    pairings: 'account.security-event',
    securing: 'account.security-event',
  }),
  alerts: service(['alerts.changed', 'alerts.raised'], { record: 'alert.reported' }),
  mail: service(['address.confirmation-handled'], {
    accounts: 'account.changed',
    findings: 'alerts.raised',
    security: 'account.security-event',
    confirmations: 'address.confirmation-wanted',
  }),
  'dark-web': service([...REPORTS, 'address.reported', 'address.marked', 'address.confirmation-wanted'], {
    accounts: 'account.changed',
    wants: 'address.wanted',
    marks: 'address.marked',
    confirmations: 'address.confirmation-handled',
  }),
  'email-health': addressScanner,
  social: addressScanner,
  antivirus: service(REPORTS),
  vpn: service(REPORTS, { accounts: 'account.changed', securing: 'account.security-event' }),
  backup: service(REPORTS),
};

/** A team's service has no NATS user. The gateway carries these for it. */
export const TEAM_EVENT_ACCESS = service(REPORTS);
