import type { ChecklistStep, SocialPlatform } from '@holdfast/contracts';
import type { ScanTables, SubjectChange } from '@holdfast/scan-kit';
import type { Generated, Kysely } from 'kysely';

/** A subject's data. A change to it voids a scan in progress, so ticks and archives have tables of their own. */
export interface Profile {
  platform: SocialPlatform;
  username: string;
  email: string | null;
}

export interface SocialTables extends ScanTables {
  ticks: { subject_id: string; step: ChecklistStep; ticked_at: Generated<Date> };
  /** The last one read. */
  archives: { subject_id: string; made_at: Date | null; read_at: Date };
}

export type AccountChange = SubjectChange<Profile>;

/** The kit's type for its transaction names only its own tables. */
export const tablesOf = ({ trx }: AccountChange) => trx as unknown as Kysely<SocialTables>;
