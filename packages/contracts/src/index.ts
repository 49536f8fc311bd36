import './shared/jitless.ts';

export * from './account/auto-lock.ts';
export * from './account/biometrics.ts';
export * from './account/devices.ts';
export * from './account/invitations.ts';
export * from './account/keys.ts';
export * from './account/order-reference.ts';
export * from './account/orders.ts';
export * from './account/recovery.ts';
export * from './account/routes.ts';
export * from './account/safety.ts';
export * from './account/second-factor.ts';
export * from './account/username.ts';
export * from './account/users.ts';
export * from './alerts/kinds.ts';
export * from './alerts/routes.ts';
export * from './antivirus/batch.ts';
export * from './antivirus/results.ts';
export * from './antivirus/routes.ts';
export * from './antivirus/sightings.ts';
export * from './backup/attachments.ts';
export * from './backup/routes.ts';
export * from './backup/shared-pages.ts';
export * from './backup/snapshots.ts';
export * from './dark-web/routes.ts';
export * from './dark-web/site-lists.ts';
export * from './email-health/mailbox.ts';
export * from './email-health/routes.ts';
export * from './gateway/extension.ts';
export * from './gateway/operations.ts';
export * from './gateway/prefixes.ts';
export * from './gateway/registry.ts';
export {
  dataSlotsSchema,
  type Destination,
  type LoginService,
  type ScanData,
  type SearchPage,
} from './gateway/slots.ts';
export * from './gateway/releases.ts';
export * from './gateway/route-table.ts';
export * from './gateway/session.ts';
export * from './gateway/team-services.ts';
export * from './mail/routes.ts';
export * from './scans/address-report.ts';
export * from './scans/checks.ts';
export * from './scans/logins.ts';
export * from './scans/routes.ts';
export * from './shared/client.ts';
export * from './shared/errors.ts';
export * from './shared/event-access.ts';
export * from './shared/events.ts';
export * from './shared/fields.ts';
export * from './shared/limits.ts';
export * from './shared/plans.ts';
export * from './shared/route.ts';
export * from './shared/severity.ts';
export * from './shared/sleep.ts';
export * from './social/archive.ts';
export * from './social/platforms.ts';
export * from './social/routes.ts';
export * from './vault/emergency.ts';
export * from './vault/health.ts';
export * from './vault/links.ts';
export * from './vault/pairings.ts';
export * from './vault/passwords.ts';
export * from './vault/routes.ts';
export * from './vpn/network.ts';
export * from './vpn/routes.ts';
export * from './vault/shared-vaults.ts';
