import { readText } from './readers/read-text.ts';
import { readZip } from './readers/read-zip.ts';
import type { Bytes, ReadOptions, ReadResult } from './types.ts';
import { isZip } from './unpack/zip.ts';

/** Reads a zip, JSON, XML or CSV file. */
export const readPlain = (bytes: Bytes, options: ReadOptions): Promise<ReadResult> =>
  (isZip(bytes) ? readZip : readText)(bytes, options);
