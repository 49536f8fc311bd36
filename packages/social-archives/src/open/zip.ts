import { streamDecoder } from '@holdfast/text';
import {
  BlobReader,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ArchiveError, archiveErrors } from '../errors.ts';
import { MAX_DIRECTORY_BYTES, MAX_ENTRIES, MiB } from '../limits.ts';

/** zip.js reads the central directory in one piece, of whatever length the file claims. */
class BoundedReader extends BlobReader {
  override async readUint8Array(offset: number, length: number) {
    if (length > MAX_DIRECTORY_BYTES) throw archiveErrors.tooManyEntries(MAX_ENTRIES);
    return super.readUint8Array(offset, length);
  }
}

const hasMessage = (error: unknown, message: string) => error instanceof Error && error.message === message;

/** The files in the central directory, one at a time, so that the caller need keep only a few. */
export async function* listZip(blob: Blob, onProgress: (done: number, total: number) => void) {
  // Nothing is written to disk, so an odd path does no harm.
  const zip = new ZipReader(new BoundedReader(blob), { useWebWorkers: false, filenameValidation: 'tolerant' });
  let declared = 0;
  const onprogress = (done: number, total: number) => {
    declared = total;
    if (done % 2000 === 0) onProgress(done, total);
    return undefined;
  };
  try {
    for await (const entry of zip.getEntriesGenerator({ onprogress })) {
      if (declared > MAX_ENTRIES) throw archiveErrors.tooManyEntries(MAX_ENTRIES);
      const path = entry.filename.replaceAll('\\', '/');
      if (!entry.directory && !/(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(path)) yield { path, entry };
    }
  } catch (error) {
    if (error instanceof ArchiveError) throw error;
    throw hasMessage(error, ERR_ENCRYPTED_CENTRAL_DIRECTORY) ? archiveErrors.encrypted() : archiveErrors.cutOff();
  }
}

/** Real logs shrink some tens of times. */
export function isBomb({ uncompressedSize, compressedSize }: FileEntry): boolean {
  return uncompressedSize > 16 * MiB && uncompressedSize > compressedSize * 250;
}

/** An entry's text, or null if it is damaged or does not decode. Unpacking stops as soon as it passes the declared size. */
export async function unpack(entry: FileEntry, onBytes: (count: number) => void): Promise<string | null> {
  const decode = streamDecoder();
  let text = '';
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      onBytes(chunk.length);
      text += decode(chunk);
    },
  });
  try {
    await entry.getData(sink, { checkCrc32: true });
    return text + decode(new Uint8Array(), { isLast: true });
  } catch (error) {
    if (hasMessage(error, ERR_INVALID_UNCOMPRESSED_SIZE)) throw archiveErrors.falseSize();
    return null;
  }
}
