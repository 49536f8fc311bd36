import type { Scans } from '@holdfast/scan-kit';
import type { ServiceContext } from '@holdfast/service-kit';
import type { Profile, SocialTables } from './tables.ts';

export interface SocialContext extends ServiceContext<SocialTables> {
  scans: Scans<Profile>;
}
