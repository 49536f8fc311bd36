/** The scan that this tab is running. It lives outside React, so that it goes on while the user looks at other pages. */
import { type Api, isRiskyFile, type ScanEngine, type ScanType, type VirusScan } from '@holdfast/contracts';
import { bytesToRead, runScan } from '@holdfast/file-checks';
import { browserThreads } from './threads.ts';

export interface Progress {
  userId: string;
  scanType: ScanType;
  engine: ScanEngine['kind'];
  /** Null until the server has started it. */
  scanId: string | null;
  files: number;
  filesDone: number;
  bytes: number;
  bytesDone: number;
  threats: number;
  cancel: () => void;
}

let progress: Progress | null = null;
const listeners = new Set<() => void>();

function show(next: Progress | null): void {
  progress = next;
  for (const listener of listeners) listener();
}

export const readProgress = () => progress;

export function watchProgress(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function chooseFiles(scanType: ScanType, picked: readonly File[]) {
  const all = picked.map((file) => ({ file, path: file.webkitRelativePath || file.name, size: file.size }));
  const files = scanType === 'quick' ? all.filter(({ path }) => isRiskyFile(path)) : all;
  const [name = ''] = all[0]?.path.split('/') ?? [];
  const target = scanType === 'custom' && all.length > 1 ? `${name} and ${all.length - 1} more` : name;
  return { scanType, target, files, filesLeftOut: all.length - files.length };
}

function warnOfLeaving(event: Event): void {
  event.preventDefault();
}

export async function scanHere(
  { api, userId }: { api: Api; userId: string },
  chosen: ReturnType<typeof chooseFiles> & Pick<Progress, 'engine'>,
  onStart: (scan: VirusScan) => void,
): Promise<VirusScan> {
  const stopping = new AbortController();
  const own: Progress = {
    userId,
    scanType: chosen.scanType,
    engine: chosen.engine,
    scanId: null,
    files: chosen.files.length,
    filesDone: 0,
    bytes: chosen.files.reduce((sum, file) => sum + bytesToRead(file), 0),
    bytesDone: 0,
    threats: 0,
    cancel: () => {
      stopping.abort();
    },
  };
  show({ ...own });
  addEventListener('beforeunload', warnOfLeaving);
  try {
    return await runScan(api, {
      ...chosen,
      source: 'browser',
      threads: browserThreads,
      signal: stopping.signal,
      read: async ({ file }) => new Uint8Array(await file.arrayBuffer()),
      onStart(scan) {
        own.scanId = scan.id;
        show({ ...own });
        onStart(scan);
      },
      onVerdicts(results) {
        for (const { file, result } of results) {
          own.filesDone += 1;
          own.bytesDone += bytesToRead(file);
          if (result.verdict === 'threat') own.threats += 1;
        }
        show({ ...own });
      },
    });
  } finally {
    removeEventListener('beforeunload', warnOfLeaving);
    show(null);
  }
}
