import { markTimes, scanTables } from '@holdfast/scan-kit';
import type { Migrations } from '@holdfast/service-kit';

export const migrations: Migrations = {
  '0001-scans': scanTables('email_health'),
  '0002-marks': markTimes('email_health'),
};
