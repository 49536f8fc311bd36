import type { Detection, ScanEngineState } from '@holdfast/contracts';
import type { FileOutcome } from '@holdfast/file-checks/report';

export type Outcome = Exclude<FileOutcome, Detection> | ({ verdict: 'threat' } & Detection);

/** What scans the files that users choose to upload. */
export interface Engine {
  describe(): Promise<ScanEngineState>;
  /** Rejects if the engine itself is out of order, and once `signal` is aborted. */
  scan(contents: Buffer, signal: AbortSignal): Promise<Outcome>;
}
