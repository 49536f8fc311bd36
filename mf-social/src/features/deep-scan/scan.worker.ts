import type { SocialPlatform } from '@holdfast/contracts';
import { ArchiveError, type ArchiveScan, scanArchive, type ScanProgress } from '@holdfast/social-archives';

export interface ScanRequest {
  file: File;
  platform: SocialPlatform;
  username: string;
}

export type ScanMessage =
  | { stage: 'reading'; progress: ScanProgress | null }
  | { stage: 'read'; scan: ArchiveScan }
  | { stage: 'choosing'; problem: string | null };

const PROGRESS_EVERY_MS = 100;
const UNEXPECTED = 'Something in this archive could not be read. Download it again, and choose the new file.';

function post(message: ScanMessage): void {
  postMessage(message);
}

async function scan({ file, ...account }: ScanRequest): Promise<void> {
  let toldAt = 0;
  const onProgress = (progress: ScanProgress) => {
    if (Date.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = Date.now();
    post({ stage: 'reading', progress });
  };
  try {
    post({ stage: 'read', scan: await scanArchive(file, account, onProgress) });
  } catch (error) {
    // Any other error's message could quote the archive.
    post({ stage: 'choosing', problem: error instanceof ArchiveError ? error.message : UNEXPECTED });
  }
}

addEventListener('message', ({ data }: MessageEvent<ScanRequest>) => void scan(data));
