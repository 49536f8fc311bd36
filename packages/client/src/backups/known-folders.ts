import type { Header } from '@holdfast/backup-core';
import { isScheduled, type Snapshot } from '@holdfast/contracts';
import type { KnownFolder } from './types.ts';

const NAMES_SHOWN = 5;

interface Reader {
  headerOf(snapshot: Snapshot): Promise<Header | undefined>;
  pathsOf(snapshot: Snapshot): Promise<string[]>;
}

const isGood = ({ status, suspicion }: Snapshot) => status === 'completed' && !suspicion;

/**
 * The folders in a family. `snapshots` has the newest first. A good one from before marks may be of any folder of that
 * name, so it is offered by itself, with its id as the mark, unless most of its files are in one that is offered already.
 */
export async function knownFolders(snapshots: Snapshot[], families: string[], reader: Reader): Promise<KnownFolder[]> {
  const mine = snapshots.filter((each) => families.includes(each.family ?? each.source) && !isScheduled(each));
  const found = new Map<string, { folder: KnownFolder; paths: Set<string> }>();
  for (const snapshot of [...mine.filter(isGood), ...mine.filter((each) => !isGood(each))]) {
    const header = await reader.headerOf(snapshot);
    const mark = header?.mark ?? (isGood(snapshot) ? snapshot.id : undefined);
    if (mark === undefined || found.has(mark)) continue;
    const paths = snapshot.status === 'completed' ? await reader.pathsOf(snapshot) : [];
    const isMostlyIn = (other: Set<string>) => paths.filter((path) => other.has(path)).length > paths.length / 2;
    if (!header?.mark && [...found.values()].some((other) => isMostlyIn(other.paths))) continue;
    const tops = new Set(paths.map((path) => path.split('/', 1).join()));
    const names = [...tops].filter((name) => !name.startsWith('.')).slice(0, NAMES_SHOWN);
    const folder = { mark, backupDate: snapshot.backupDate, totals: header?.totals, names };
    found.set(mark, { folder, paths: new Set(paths) });
  }
  return [...found.values()].map(({ folder }) => folder);
}
