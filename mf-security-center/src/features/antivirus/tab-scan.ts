/** The scan that this tab is running. It lives outside React, so that it goes on while the user looks at other pages. */
import { antivirusRoutes, type Api, type ScanEngine, type ScanType, type VirusScan } from '@holdfast/contracts';
import { bytesToRead, clearSightings, type Findings, addFinding, runScan } from '@holdfast/file-checks';
import { isRiskyFile } from '@holdfast/file-checks/risky-files';
import {
  type PickedFile,
  recheckSelection,
  rememberThreats,
  type ThreatFiles,
  type UnconfirmedFile,
} from './recheck.ts';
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

/** The threats that the last scan did not find, where only the user knows whether it covered the same folder. */
export interface Question {
  userId: string;
  scanId: string;
  unconfirmed: UnconfirmedFile[];
}

let progress: Progress | null = null;
let question: Question | null = null;
const threatFiles: ThreatFiles = new Map();
const listeners = new Set<() => void>();

function setProgress(next: Progress | null): void {
  progress = next;
  for (const listener of listeners) listener();
}

function setQuestion(next: Question | null): void {
  question = next?.unconfirmed.length ? next : null;
  setProgress(progress);
}

export const readProgress = () => progress;
export const readQuestion = () => question;
export const dismissQuestion = () => {
  setQuestion(null);
};

export function dismissFile(answered: UnconfirmedFile): void {
  setQuestion(
    question && { ...question, unconfirmed: question.unconfirmed.filter((candidate) => candidate !== answered) },
  );
}

export function watchProgress(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function chooseFiles(scanType: ScanType, picked: readonly File[]) {
  const all = picked.map((file) => ({
    file,
    path: file.webkitRelativePath || file.name,
    size: file.size,
    modifiedAt: file.lastModified,
  }));
  const files = scanType === 'quick' ? all.filter(({ path }) => isRiskyFile(path)) : all;
  const [name = ''] = all[0]?.path.split('/') ?? [];
  const target = scanType === 'custom' && all.length > 1 ? `${name} and ${all.length - 1} more` : name;
  return { scanType, target, files, filesLeftOut: all.length - files.length };
}

function warnBeforeUnload(event: Event): void {
  event.preventDefault();
}

interface Account {
  api: Api;
  userId: string;
}

/** Clears what the scan has shown to be gone, and asks about the rest. Resolves to the number of threats cleared. */
export async function recheckInTab({ api, userId }: Account, scanId: string, files: PickedFile[], findings: Findings) {
  const recheck = async () =>
    recheckSelection(await api(antivirusRoutes.listSightings, { query: { scanId } }), { files, findings, threatFiles });
  const first = await recheck();
  const cleared = await clearSightings(api, { scanId }, first.proved);
  // Clearing the proved threats also ended other sightings of the same files, so the list is read again.
  const { unconfirmed } = first.proved.length > 0 && first.unconfirmed.length > 0 ? await recheck() : first;
  setQuestion({ userId, scanId, unconfirmed });
  return cleared;
}

export async function scanInTab(
  { api, userId }: Account,
  chosen: ReturnType<typeof chooseFiles> & Pick<Progress, 'engine'>,
  findings: Findings,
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
  dismissQuestion();
  setProgress({ ...own });
  addEventListener('beforeunload', warnBeforeUnload);
  try {
    return await runScan(api, {
      ...chosen,
      source: 'browser',
      threads: browserThreads,
      signal: stopping.signal,
      read: async ({ file }) => new Uint8Array(await file.arrayBuffer()),
      onStart(scan) {
        own.scanId = scan.id;
        setProgress({ ...own });
        onStart(scan);
      },
      onVerdicts(results) {
        for (const { file, result } of results) {
          addFinding(findings, file.path, result);
          own.filesDone += 1;
          own.bytesDone += bytesToRead(file);
          if (result.verdict === 'threat') own.threats += 1;
        }
        setProgress({ ...own });
      },
    });
  } finally {
    rememberThreats(threatFiles, chosen.files, findings);
    removeEventListener('beforeunload', warnBeforeUnload);
    setProgress(null);
  }
}
