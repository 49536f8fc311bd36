/**
 * Decides which earlier threats a rescan has shown to be gone. A page learns a folder's name but not its location, so a
 * name proves nothing. A `File` that was picked earlier in this tab does: it stays tied to its path on disk, and
 * reading it fails once it is deleted. Without that proof, only the user knows whether the folder is the same.
 */
import type { ClearedSighting, Sighting } from '@holdfast/contracts';
import { type Findings, recheckOutcome } from '@holdfast/file-checks';
import { printablePath } from '@holdfast/file-checks/report';

const NEIGHBOURS = 16;

export interface PickedFile {
  file: File;
  path: string;
}

/**
 * A file that seems to be gone, which the user must confirm. `filePath` is the longest path that it was picked under.
 */
export interface UnconfirmedFile {
  key: string;
  filePath: string;
  clearances: ClearedSighting[];
}

/** The threats that this tab has found, each with a few of the files that were picked with it. */
export type ThreatFiles = Map<string, { file: File; neighbours: File[] }[]>;

const keyOf = (path: string, modifiedAt: number | null) => `${modifiedAt} ${printablePath(path)}`;
const signatureOf = ({ name, size, lastModified }: File) => `${size} ${lastModified} ${name}`;

export function rememberThreats(threatFiles: ThreatFiles, files: readonly PickedFile[], findings: Findings): void {
  // An empty file is read without a look at the disk.
  const neighbours = files.flatMap(({ file }) => (file.size > 0 ? file : [])).slice(0, NEIGHBOURS);
  for (const { file, path } of files) {
    if (!findings.get(printablePath(path))?.some(({ verdict }) => verdict === 'threat')) continue;
    const key = keyOf(path, file.lastModified);
    threatFiles.set(key, [...(threatFiles.get(key) ?? []), { file, neighbours }]);
  }
}

async function stateOf(file: File): Promise<'unchanged' | 'missing' | 'unknown'> {
  try {
    await file.slice(0, 1).arrayBuffer();
    return 'unchanged';
  } catch (error) {
    return error instanceof DOMException && error.name === 'NotFoundError' ? 'missing' : 'unknown';
  }
}

const statesOf = (files: readonly File[]) => Promise.all(files.map(stateOf));

function indexSelection(files: readonly PickedFile[]) {
  const byPath = new Map(files.map(({ path, file }) => [printablePath(path), file]));
  const folders = new Set<string>();
  for (const path of byPath.keys())
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) folders.add(path.slice(0, end));
  return { byPath, folders: [...folders], signatures: new Set(files.map(({ file }) => signatureOf(file))) };
}

/** The paths that the file would have in this selection, had the same folder been picked, or one above or below it. */
function possiblePaths(filePath: string, { byPath, folders }: ReturnType<typeof indexSelection>): string[] {
  const names = filePath.split('/');
  const [top = '', name = ''] = [names[0], names.at(-1)];
  const [root] = folders;
  if (root === undefined) return byPath.has(name) ? [name] : [];
  // It was picked by itself, so any folder may have held it.
  if (names.length === 1) return folders.map((folder) => `${folder}/${name}`);
  return [
    ...folders.filter((folder) => folder.endsWith(`/${top}`)).map((folder) => folder + filePath.slice(top.length)),
    ...names.slice(0, -1).flatMap((each, at) => (each === root ? names.slice(at).join('/') : [])),
  ];
}

function addUnconfirmed(
  unconfirmed: Map<string, UnconfirmedFile>,
  sighting: Sighting,
  outcome: ClearedSighting['outcome'],
): void {
  const { id, threatId, filePath, modifiedAt } = sighting;
  const key = `${threatId} ${modifiedAt}`;
  const candidate = unconfirmed.get(key) ?? { key, filePath, clearances: [] };
  if (filePath.length > candidate.filePath.length) candidate.filePath = filePath;
  candidate.clearances.push({ id, outcome });
  unconfirmed.set(key, candidate);
}

/** `proved` can be cleared at once, and `unconfirmed` once the user says that the folder is the same. */
export async function recheckSelection(
  sightings: readonly Sighting[],
  { files, findings, threatFiles }: { files: readonly PickedFile[]; findings: Findings; threatFiles: ThreatFiles },
) {
  const selection = indexSelection(files);
  const proved: ClearedSighting[] = [];
  const unconfirmed = new Map<string, UnconfirmedFile>();
  for (const sighting of sightings) {
    const { id, filePath, modifiedAt } = sighting;
    const copies = threatFiles.get(keyOf(filePath, modifiedAt)) ?? [];
    const states = await statesOf(copies.map(({ file }) => file));
    const isMissing = states.length > 0 && states.every((state) => state === 'missing');
    const paths = possiblePaths(filePath, selection);
    if (paths.length === 0) continue;
    const scanned = paths.filter((path) => selection.byPath.has(path));
    const outcomes = scanned.map((path) => recheckOutcome(findings, path, sighting));
    if (outcomes.includes(null)) continue;
    const wasRescanned = scanned.some((path) => selection.byPath.get(path)?.lastModified === modifiedAt);
    if (states.includes('unchanged') && !wasRescanned) continue;

    // Files are missing too while their disk is unplugged, so another from the same pick must still be there.
    const neighbours = copies.map((copy) =>
      copy.neighbours.filter((file) => selection.signatures.has(signatureOf(file))),
    );
    const isReadable = async (others: File[]) => (await statesOf(others)).includes('unchanged');
    if (isMissing && (await Promise.all(neighbours.map(isReadable))).every(Boolean))
      proved.push({ id, outcome: 'gone' });
    else addUnconfirmed(unconfirmed, sighting, outcomes.includes('clean') ? 'clean' : 'gone');
  }
  return { proved, unconfirmed: [...unconfirmed.values()] };
}
