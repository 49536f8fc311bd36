import type { ServiceName } from '@holdfast/contracts';
import type { Service } from '@holdfast/service-kit';

/** Every service, with its port when it runs alone and PORT is not set. A process loads only those that it runs. */
export const SERVICES: Record<ServiceName, { load: () => Promise<Service>; port: number }> = {
  account: { load: async () => (await import('@holdfast/account')).accountService, port: 3101 },
  vault: { load: async () => (await import('@holdfast/vault')).vaultService, port: 3102 },
  alerts: { load: async () => (await import('@holdfast/alerts')).alertsService, port: 3103 },
  mail: { load: async () => (await import('@holdfast/mail')).mailService, port: 3104 },
  'dark-web': { load: async () => (await import('@holdfast/dark-web')).darkWebService, port: 3105 },
  'email-health': { load: async () => (await import('@holdfast/email-health')).emailHealthService, port: 3106 },
  social: { load: async () => (await import('@holdfast/social')).socialService, port: 3107 },
  antivirus: { load: async () => (await import('@holdfast/antivirus')).antivirusService, port: 3108 },
  vpn: { load: async () => (await import('@holdfast/vpn')).vpnService, port: 3109 },
  backup: { load: async () => (await import('@holdfast/backup')).backupService, port: 3110 },
};
