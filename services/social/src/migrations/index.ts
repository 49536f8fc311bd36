import { markTimes, scanTables } from '@holdfast/scan-kit';
import type { Migrations } from '@holdfast/service-kit';
import { checklistsAndArchives } from './0002-checklists-and-archives.ts';

export const migrations: Migrations = {
  '0001-scans': scanTables('social'),
  '0002-checklists-and-archives': checklistsAndArchives,
  '0003-marks': markTimes('social'),
};
