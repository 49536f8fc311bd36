import type { Readable } from 'node:stream';
import { ApiError, SCAN_LIMITS, type ScanManifest, scanManifestSchema } from '@holdfast/contracts';
import { jsonShapeChecker } from '@holdfast/service-kit';

const invalidBatch = (why: string) => new ApiError('invalid-request', `The batch of files is not valid. ${why}.`);

function parseJson(bytes: Buffer): unknown {
  jsonShapeChecker(SCAN_LIMITS.manifestBytes)(bytes);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw invalidBatch('Its manifest is not JSON');
  }
}

/** Takes a batch apart as it arrives. Nothing goes to disk, and no file is given more memory than the body's size. */
export function batchReader(body: Readable, bodyBytes: number) {
  const chunks = body.iterator({ destroyOnReturn: false }) as AsyncIterator<Buffer, undefined>;
  let rest: Buffer = Buffer.alloc(0);

  async function take(size: number): Promise<Buffer> {
    if (size > bodyBytes) throw invalidBatch('It is shorter than it declares');
    const bytes = Buffer.allocUnsafe(size);
    for (let filled = 0; filled < size;) {
      if (rest.length === 0) {
        const { value } = await chunks.next();
        if (!value) throw invalidBatch('It is shorter than it declares');
        rest = value;
      }
      const copied = rest.copy(bytes, filled);
      filled += copied;
      rest = rest.subarray(copied);
    }
    return bytes;
  }

  return {
    take,
    async manifest(): Promise<ScanManifest> {
      const length = (await take(4)).readUInt32BE();
      if (length > SCAN_LIMITS.manifestBytes) throw invalidBatch('Its manifest is larger than 1 MiB');
      const { data, error } = scanManifestSchema.safeParse(parseJson(await take(length)));
      if (!data) throw invalidBatch(`The value of ${error.issues[0]?.path.join('.')} in its manifest is wrong`);
      if (data.files.length === 0) throw invalidBatch('It has no files');
      if (bytesIn(data) > SCAN_LIMITS.fileBytes) throw invalidBatch('Its files come to more than 100 MiB');
      return data;
    },
    async requireEnd(): Promise<void> {
      if (rest.length > 0 || !(await chunks.next()).done) throw invalidBatch('It is longer than it declares');
    },
  };
}

export type BatchReader = ReturnType<typeof batchReader>;

const bytesIn = ({ files }: ScanManifest) => files.reduce((sum, file) => sum + ('size' in file ? file.size : 0), 0);
