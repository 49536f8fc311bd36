import type { ArchiveReport, SocialPlatform } from '@holdfast/contracts';
import { openArchive, type ScanProgress } from './open/open-archive.ts';
import { READERS } from './platforms/readers.ts';
import { buildReport } from './rules/build-report.ts';
import { truncate } from './text.ts';

export type { ScanProgress };

/** Only `report` may leave the device. */
export interface ArchiveScan {
  report: ArchiveReport;
  /** The time that ages were judged from: the archive's date, or else its newest record. */
  asOf: number | null;
  /** Addresses and numbers behind a finding, by its key. */
  details: Record<string, string>;
  /** The handle that the archive names, if it is not the account's. */
  otherHandle: string | null;
}

interface Account {
  platform: SocialPlatform;
  username: string;
}

function normalizeHandle(handle: string, platform: SocialPlatform): string {
  const plain = handle.trim().replace(/^@/, '').toLowerCase();
  return platform === 'facebook' ? plain.replaceAll('.', '') : plain;
}

/**
 * Reads the security files of a "download your data" archive. It can take seconds, so a page runs it in a worker.
 * @throws {ArchiveError} If the file cannot be scanned at all.
 */
export async function scanArchive(
  file: Blob,
  { platform, username }: Account,
  onProgress: (progress: ScanProgress) => void = () => undefined,
): Promise<ArchiveScan> {
  const reader = READERS[platform];
  const { files, writtenAt } = await openArchive(file, platform, onProgress);
  const sources = Object.entries(reader.wanted).map(
    ([key, [name, pattern]]) => [key, { name, files: files.filter(({ path }) => pattern.test(path)) }] as const,
  );
  const evidence = reader.read(Object.fromEntries(sources));
  const other = evidence.handles.find(
    (handle) => normalizeHandle(handle, platform) !== normalizeHandle(username, platform),
  );
  return { ...buildReport(evidence, writtenAt), otherHandle: other ? truncate(other, 100) : null };
}
