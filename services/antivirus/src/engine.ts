import type { Detection, NotScannedReason, ScanEngine, ScanEngineState } from '@holdfast/contracts';

export type Outcome =
  { verdict: 'clean' } | { verdict: 'not-scanned'; reason: NotScannedReason } | ({ verdict: 'threat' } & Detection);

export interface Engine {
  kind: ScanEngine['kind'];
  describe(): Promise<ScanEngineState>;
  /** Rejects if the engine itself is out of order, and once `signal` is aborted. */
  scan(path: string, contents: Buffer, signal: AbortSignal): Promise<Outcome>;
}

export const notScanned = (reason: NotScannedReason) => ({ verdict: 'not-scanned', reason }) as const;
