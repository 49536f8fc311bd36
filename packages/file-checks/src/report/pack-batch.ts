import type { FileStamp, NotScannedReason, ScanManifest } from '@holdfast/contracts';
import { truncatePath } from './paths.ts';
import { stampOf } from './results.ts';

export interface BatchedFile extends FileStamp {
  path: string;
  contents: Uint8Array | NotScannedReason;
}

/** Writes the batch format that `scanManifestSchema` belongs to. */
export function packScanBatch(first: number, files: readonly BatchedFile[]): Uint8Array<ArrayBuffer> {
  const manifest: ScanManifest = {
    first,
    files: files.map(({ path, contents, ...stamp }) => ({
      path: truncatePath(path),
      ...(typeof contents === 'string' ? { reason: contents } : { size: contents.length, ...stampOf(stamp) }),
    })),
  };
  const head = new TextEncoder().encode(JSON.stringify(manifest));
  const parts = [head, ...files.flatMap(({ contents }) => (typeof contents === 'string' ? [] : [contents]))];
  const batch = new Uint8Array(parts.reduce((total, { length }) => total + length, 4));
  new DataView(batch.buffer).setUint32(0, head.length);
  let offset = 4;
  for (const part of parts) {
    batch.set(part, offset);
    offset += part.length;
  }
  return batch;
}
