import type { Detection, NotScannedReason, ScanEngine, Threat, VirusScan } from '@holdfast/contracts';
import type { RateLimitTables } from '@holdfast/service-kit';
import { type Generated, type Kysely, type Selectable, sql } from 'kysely';

export interface AntivirusTables extends RateLimitTables {
  scans: {
    id: Generated<string>;
    user_id: string;
    device_id: string;
    computer_id: string | null;
    scan_type: VirusScan['scanType'];
    source: VirusScan['source'];
    target: string;
    engine: ScanEngine;
    status: Generated<VirusScan['status']>;
    files_total: number;
    files_left_out: number;
    files_scanned: Generated<number>;
    files_not_scanned: Generated<number>;
    threats_found: Generated<number>;
    started_at: Generated<Date>;
    heard_at: Generated<Date>;
    ended_at: Date | null;
  };
  /** The indexes of the files that a running scan has counted, from `first_place` up to but not including `end_place`. */
  batches: { scan_id: string; first_place: number; end_place: number };
  /** One row for a file, however often and from wherever it is found. Its path, detection and engine sum up its sightings. */
  threats: {
    id: Generated<string>;
    user_id: string;
    /** New whenever it is found or reopened, which ends a dismissal of its alert. */
    occurrence: Generated<string>;
    file_path: string;
    file_hash: string;
    detection: Detection;
    engine: ScanEngine;
    status: Generated<Threat['status']>;
    detected_at: Generated<Date>;
    resolved_at: Date | null;
  };
  /** Where one browser or computer last saw a threat with one engine. */
  sightings: {
    id: Generated<string>;
    user_id: string;
    threat_id: string;
    source: VirusScan['source'];
    device_id: string | null;
    computer_id: string | null;
    scan_id: string | null;
    file_path: string;
    modified_at: number | null;
    disk: string | null;
    detection: Detection;
    engine: ScanEngine;
    /** False once the file has left this place, or is clean. */
    is_live: Generated<boolean>;
    seen_at: Generated<Date>;
  };
  /** A clean file leaves no row. */
  listed_files: {
    scan_id: string;
    place: number;
    file_path: string;
    reason: NotScannedReason | null;
    threat_id: string | null;
  };
}

export type ThreatRow = Selectable<AntivirusTables['threats']>;
export type Db = Kysely<AntivirusTables>;

export const NOW = sql<Date>`now()`;
