import type { Migrations } from '@holdfast/service-kit';
import firstMigration from './0001-antivirus.ts';
import sightingsMigration from './0002-sightings.ts';

export const migrations: Migrations = {
  '0001-antivirus': firstMigration,
  '0002-sightings': sightingsMigration,
};
