/** The scan that this tab is running. It lives outside React, so that it goes on while the user looks at other pages. */
import {
  antivirusRoutes,
  type Api,
  isRiskyFile,
  type ScanEngine,
  type ScanType,
  type VirusScan,
} from '@holdfast/contracts';
import { bytesToRead, clearSightings, type Findings, noteFinding, runScan } from '@holdfast/file-checks';
import { type Doubt, type Held, holdThreats, type PickedFile, recheckPick } from './recheck.ts';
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

/** The threats that the last scan did not find, where only the user knows whether it looked in the same place. */
export interface Question {
  userId: string;
  scanId: string;
  doubts: Doubt[];
}

let progress: Progress | null = null;
let question: Question | null = null;
const held: Held = new Map();
const listeners = new Set<() => void>();

function show(next: Progress | null): void {
  progress = next;
  for (const listener of listeners) listener();
}

function ask(next: Question | null): void {
  question = next?.doubts.length ? next : null;
  show(progress);
}

export const readProgress = () => progress;
export const readQuestion = () => question;
export const dropQuestion = () => {
  ask(null);
};

export function dropDoubt(answered: Doubt): void {
  ask(question && { ...question, doubts: question.doubts.filter((doubt) => doubt !== answered) });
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

function warnOfLeaving(event: Event): void {
  event.preventDefault();
}

interface Account {
  api: Api;
  userId: string;
}

/** Clears what the scan has shown to be gone, and asks about the rest. Resolves to the number of threats cleared. */
export async function recheckHere({ api, userId }: Account, scanId: string, files: PickedFile[], findings: Findings) {
  const recheck = async () =>
    recheckPick(await api(antivirusRoutes.listSightings, { query: { scanId } }), { files, findings, held });
  const first = await recheck();
  const cleared = await clearSightings(api, { scanId }, first.proved);
  // Other sightings of the same files have ended with those.
  const { doubts } = first.proved.length > 0 && first.doubts.length > 0 ? await recheck() : first;
  ask({ userId, scanId, doubts });
  return cleared;
}

export async function scanHere(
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
  dropQuestion();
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
          noteFinding(findings, file.path, result);
          own.filesDone += 1;
          own.bytesDone += bytesToRead(file);
          if (result.verdict === 'threat') own.threats += 1;
        }
        show({ ...own });
      },
    });
  } finally {
    holdThreats(held, chosen.files, findings);
    removeEventListener('beforeunload', warnOfLeaving);
    show(null);
  }
}
