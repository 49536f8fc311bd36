import type { FindingSeverity, LoginVerdict, PlanId, Source } from '@holdfast/contracts';
import type { JobTables, RateLimitTables } from '@holdfast/service-kit';
import type { ColumnType, Generated, Selectable } from 'kysely';

export interface FindingDetails {
  type: string;
  severity: FindingSeverity;
  /** What is wrong, with its evidence. */
  description: string;
  recommendedAction: string;
  link?: string;
  /** Tells one cause from the next under the same key, such as which password is weak. Another is a new finding. */
  occurrence?: string;
  /** Where they differ from its check's. */
  sources?: Source[];
  /** Whatever else the service wants to list with it. */
  extra?: Record<string, string | null>;
}

export interface ScanTables extends JobTables, RateLimitTables {
  accounts: { user_id: string; sequence: number; plan: PlanId; closed: boolean };
  subjects: {
    id: Generated<string>;
    user_id: string;
    key: string;
    label: string;
    data: object;
    vault_id: string | null;
    verdict: LoginVerdict | null;
    /** When a scan was last asked for. The schedule starts with the first. */
    requested_at: Date | null;
    created_at: Generated<Date>;
  };
  checks: {
    subject_id: string;
    name: string;
    title: string;
    reason: string | null;
    result: string | null;
    /** Written as JSON text, since the driver would take a list for a Postgres array. */
    sources: ColumnType<Source[], string | undefined, string>;
    checked_at: Date | null;
    tried_at: Date;
  };
  findings: {
    id: Generated<string>;
    subject_id: string;
    check_name: string;
    key: string;
    details: FindingDetails;
    detected_at: Generated<Date>;
    resolved_at: Date | null;
    resolved_by: 'user' | 'scan' | null;
    /** When its mark was last set or taken back. */
    marked_at: Date | null;
  };
}

export type FindingRow = Selectable<ScanTables['findings']>;
