import type {
  AlertKindName,
  Check,
  BreachMark,
  Feature,
  LoginVerdict,
  MonitoredType,
  PlanId,
  ScanState,
  Source,
} from '@holdfast/contracts';
import type { Emit, Job } from '@holdfast/service-kit';
import type { Transaction } from 'kysely';
import type { FindingDetails, ScanTables } from './tables.ts';

/** Something that a user has asked to have scanned. */
export interface Subject<Data> {
  id: string;
  userId: string;
  /** What alerts call it. */
  label: string;
  data: Data;
  vaultId: string | null;
  verdict: LoginVerdict | null;
  createdAt: Date;
}

export interface CheckName {
  name: string;
  title: string;
}

/** `key` is the same whenever a check finds the same thing. */
export type NewFinding = FindingDetails & { key: string };

export interface CheckResult extends CheckName {
  /** What it learnt. Without a `failure`, any earlier finding that is not listed is resolved. */
  answer?: { result: string; sources: Source[]; findings: NewFinding[]; checkedAt?: Date };
  /** Why it did not run, or ran only in part. Nothing is then resolved. */
  failure?: string;
  /** The keys of findings whose evidence has been taken back. They are resolved even after a failure. */
  withdrawn?: string[];
  /** The last result no longer stands, so it is not shown beside the failure. */
  dropsResult?: boolean;
  /** The user's marks on these findings, from every service that finds them. */
  marks?: BreachMark[];
  /** Set if trying again may help. */
  retryInSeconds?: number;
  /** For a result that may arrive late: it is dropped if the check has been tried since. */
  asOf?: Date;
}

export interface Finding extends Omit<FindingDetails, 'link' | 'sources' | 'occurrence'> {
  id: string;
  subjectId: string;
  check: string;
  link: string | null;
  sources: Source[];
  detectedAt: string;
  isResolved: boolean;
  resolvedAt: string | null;
  resolvedBy: 'user' | 'scan' | null;
  /** Whether it weighs on a score. */
  isCounted: boolean;
}

export interface ScannedSubject<Data> extends Subject<Data> {
  checks: Check[];
  scan: ScanState;
  /** The most severe first, and then the newest. Resolved ones are included. */
  findings: Finding[];
  /** When any check last gave an answer. */
  lastChecked: string | null;
}

export interface SubjectRef {
  id: string;
  userId: string;
  /** What makes two of a user's subjects the same. */
  key: string;
}

/** The jobs that scan a service's subjects. */
export interface ScanQueue<Tables = ScanTables> {
  kind: string;
  keyOf: (subject: SubjectRef) => string;
  /**
   * The kind does other work for a subject too. A job then counts as a scan only with `isScan` in its data, which it
   * passes on to the next job if it ends without a result.
   */
  isShared?: boolean;
  /** Resolves to the jobs' ids. `isPrivate` says that they were asked for at a private server's own computer. */
  add: (trx: Transaction<Tables>, emit: Emit, subjects: SubjectRef[], isPrivate: boolean) => Promise<string[]>;
}

/** Runs as a job, and should end within four seconds. A source's failure is a result, and not an error. */
export type Scan<Data> = (subject: Subject<Data>, job: Job<unknown>) => Promise<CheckResult[]>;

export interface ScanDefinition<Data, Tables = ScanTables> {
  feature: Feature;
  /** For messages, such as `email account`. */
  noun: string;
  /** How many subjects a plan covers. After a downgrade, the oldest are the ones that are scanned. */
  limit: (plan: PlanId) => number;
  alert: { kind: AlertKindName; path: string };
  /** The checks that a subject should have, in order. One that has never run is listed as not checked. */
  checks: (subject: Subject<Data>) => CheckName[];
  /** A function, or the service's own jobs, which then store their results through `lockByKey`. */
  scan: Scan<Data> | ScanQueue<Tables>;
  /** An email address whose breaches each scan asks `dark-web` for, as ADDRESS_CHECK. */
  addressOf?: (subject: Subject<Data>) => string | null;
  /** For `dark-web`'s own subjects: what their breaches are about. */
  identifierOf?: (subject: Subject<Data>) => { type: MonitoredType; value: string };
}
