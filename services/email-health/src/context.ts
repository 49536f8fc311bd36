import type { Scans, ScanTables } from '@holdfast/scan-kit';
import type { ServiceContext } from '@holdfast/service-kit';
import type { Mailbox } from './accounts/mailbox.ts';
import type { DnsSettings } from './settings.ts';

export interface EmailHealthContext extends ServiceContext<ScanTables> {
  dnsSettings: DnsSettings;
  scans: Scans<Mailbox>;
}
