import {
  type Detection,
  type FileResult,
  type FileStamp,
  type NotScannedReason,
  SCAN_LIMITS,
} from '@holdfast/contracts';
import { truncatePath } from './paths.ts';

export type FileOutcome =
  | { verdict: 'clean' }
  | { verdict: 'not-scanned'; reason: NotScannedReason }
  | ({ verdict: 'threat'; fileHash: string } & Detection);

export const notScanned = (reason: NotScannedReason) => ({ verdict: 'not-scanned', reason }) as const;

export const stampOf = ({ modifiedAt, disk }: FileStamp): FileStamp => ({ modifiedAt, disk });

export function toFileResult(file: FileStamp & { path: string }, outcome: FileOutcome): FileResult {
  if (outcome.verdict === 'clean') return outcome;
  if (outcome.verdict === 'not-scanned') return { ...outcome, path: truncatePath(file.path) };
  return {
    ...outcome,
    ...stampOf(file),
    path: truncatePath(file.path),
    threatName: outcome.threatName.slice(0, SCAN_LIMITS.nameLength),
    threatType: outcome.threatType.slice(0, SCAN_LIMITS.nameLength),
    inside: outcome.inside && truncatePath(outcome.inside),
  };
}
