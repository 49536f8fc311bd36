/**
 * Which earlier threats a rescan has shown to be gone. A page is told a folder's name but not where it is, so a name
 * proves nothing. A file that was picked earlier in this tab does: it stays tied to its place on the disk, and says so
 * if nothing is there. Without that proof, only the user knows whether the folder is the same.
 */
import { type Clearance, type Sighting, visiblePath } from '@holdfast/contracts';
import { type Findings, outcomeAt } from '@holdfast/file-checks';

const NEIGHBOURS = 16;

export interface PickedFile {
  file: File;
  path: string;
}

/** One file, under the fullest of the paths by which it was picked. */
export interface Doubt {
  key: string;
  filePath: string;
  clearances: Clearance[];
}

/** The threats that this tab has found, each with a few of the files that were picked with it. */
export type Held = Map<string, { file: File; neighbours: File[] }[]>;

const keyOf = (path: string, modifiedAt: number | null) => `${modifiedAt} ${visiblePath(path)}`;
const stampOf = ({ name, size, lastModified }: File) => `${size} ${lastModified} ${name}`;

export function holdThreats(held: Held, files: readonly PickedFile[], findings: Findings): void {
  // An empty file is read without a look at the disk.
  const neighbours = files.flatMap(({ file }) => (file.size > 0 ? file : [])).slice(0, NEIGHBOURS);
  for (const { file, path } of files) {
    if (!findings.get(visiblePath(path))?.some(({ verdict }) => verdict === 'threat')) continue;
    const key = keyOf(path, file.lastModified);
    held.set(key, [...(held.get(key) ?? []), { file, neighbours }]);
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

function indexPick(files: readonly PickedFile[]) {
  const byPath = new Map(files.map(({ path, file }) => [visiblePath(path), file]));
  const folders = new Set<string>();
  for (const path of byPath.keys())
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) folders.add(path.slice(0, end));
  return { byPath, folders: [...folders], stamps: new Set(files.map(({ file }) => stampOf(file))) };
}

/** Where in this pick the file would be, had the same folder been picked, or one above or below it. */
function placesOf(filePath: string, { byPath, folders }: ReturnType<typeof indexPick>): string[] {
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

function addDoubt(doubts: Map<string, Doubt>, sighting: Sighting, outcome: Clearance['outcome']): void {
  const { id, threatId, filePath, modifiedAt } = sighting;
  const key = `${threatId} ${modifiedAt}`;
  const doubt = doubts.get(key) ?? { key, filePath, clearances: [] };
  if (filePath.length > doubt.filePath.length) doubt.filePath = filePath;
  doubt.clearances.push({ id, outcome });
  doubts.set(key, doubt);
}

/** `proved` can be cleared at once, and `doubts` once the user says that the place is the same. */
export async function recheckPick(
  sightings: readonly Sighting[],
  { files, findings, held }: { files: readonly PickedFile[]; findings: Findings; held: Held },
) {
  const pick = indexPick(files);
  const proved: Clearance[] = [];
  const doubts = new Map<string, Doubt>();
  for (const sighting of sightings) {
    const { id, filePath, modifiedAt } = sighting;
    const copies = held.get(keyOf(filePath, modifiedAt)) ?? [];
    const states = await statesOf(copies.map(({ file }) => file));
    const isMissing = states.length > 0 && states.every((state) => state === 'missing');
    const places = placesOf(filePath, pick);
    if (places.length === 0) continue;
    const met = places.filter((place) => pick.byPath.has(place));
    const outcomes = met.map((place) => outcomeAt(findings, place, sighting));
    if (outcomes.includes(null)) continue;
    const isPassed = met.some((place) => pick.byPath.get(place)?.lastModified === modifiedAt);
    if (states.includes('unchanged') && !isPassed) continue;

    // Files are missing too while their disk is unplugged, so another from the same pick must still be there.
    const neighbours = copies.map((copy) => copy.neighbours.filter((file) => pick.stamps.has(stampOf(file))));
    const isInReach = async (others: File[]) => (await statesOf(others)).includes('unchanged');
    if (isMissing && (await Promise.all(neighbours.map(isInReach))).every(Boolean))
      proved.push({ id, outcome: 'gone' });
    else addDoubt(doubts, sighting, outcomes.includes('clean') ? 'clean' : 'gone');
  }
  return { proved, doubts: [...doubts.values()] };
}
