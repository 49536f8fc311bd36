import fs from 'node:fs';
import path from 'node:path';
import { antivirusRoutes, type Api, type ClearedSighting, type Recheck, type Sighting } from '@holdfast/contracts';
import { clearSightings, type Findings, recheckOutcome } from '@holdfast/file-checks';
import { printablePath } from '@holdfast/file-checks/report';
import { tryOrUndefined, isWithin, type LocalFile } from './list-files.ts';
import { folderOf } from './move-file.ts';
import { diskOf } from './disk-id.ts';

interface Covered {
  roots: readonly Buffer[];
  files: readonly LocalFile[];
  findings: Findings;
}

/** The folders above a path, the nearest first. */
function foldersAbove(rawPath: Buffer): Buffer[] {
  const parent = folderOf(rawPath);
  return parent.equals(rawPath) ? [] : [parent, ...foldersAbove(parent)];
}

function isGone({ filePath, disk }: Sighting, { roots, findings }: Covered): boolean {
  const rawPath = Buffer.from(filePath);
  if (
    !path.isAbsolute(filePath) ||
    !roots.some((root) => isWithin(rawPath, Buffer.from(printablePath(root.toString()))))
  )
    return false;
  const folders = foldersAbove(rawPath);
  // A folder that could not be listed, or has become a link, may still hold it.
  if (folders.some((folder) => findings.has(folder.toString()))) return false;
  // It may have come back since the folder was listed.
  if (tryOrUndefined(() => fs.lstatSync(rawPath))?.isDirectory() === false) return false;
  const nearest = folders.find((folder) => fs.existsSync(folder));
  return disk === null || (nearest !== undefined && disk === tryOrUndefined(() => diskOf(nearest)));
}

/** The sightings whose paths the scan has covered, and at which it did not find them. */
export function findClearances(sightings: readonly Sighting[], covered: Covered): ClearedSighting[] {
  const wanted = new Set(sightings.map(({ filePath }) => filePath));
  const met = new Map<string, LocalFile>();
  for (const file of covered.files) if (wanted.has(printablePath(file.path))) met.set(printablePath(file.path), file);
  return sightings.flatMap((sighting) => {
    const { id, filePath, disk } = sighting;
    const file = met.get(filePath);
    if (!file) return isGone(sighting, covered) ? { id, outcome: 'gone' as const } : [];
    const outcome = disk === null || disk === file.disk ? recheckOutcome(covered.findings, filePath, sighting) : null;
    return outcome ? { id, outcome } : [];
  });
}

/** Resolves to the number of earlier threats that are no longer active. */
export async function recheckThreats(api: Api, recheck: Recheck, covered: Covered): Promise<number> {
  const sightings = await api(antivirusRoutes.listSightings, { query: recheck });
  return sightings.length > 0 ? clearSightings(api, recheck, findClearances(sightings, covered)) : 0;
}
