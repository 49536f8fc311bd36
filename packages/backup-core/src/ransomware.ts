import type { Suspicion } from '@holdfast/contracts';
import type { FileEntry } from './listing.ts';

const MAX_EXTENSIONS = 10_000;
const MAX_PATHS = 100_000;

const extensionOf = (path: string) => /[^/]\.([^./]+)$/.exec(path)?.[1]?.toLowerCase();
const stemOf = (path: string) => path.replace(/(?<=[^/])\.[^./]+$/, '');

function count(counts: Map<string, number>, path: string): void {
  const extension = extensionOf(path);
  if (extension && (counts.has(extension) || counts.size < MAX_EXTENSIONS))
    counts.set(extension, (counts.get(extension) ?? 0) + 1);
}

function isSuspiciousShare(files: number, of: number): boolean {
  return files >= 500 || (files >= 10 && files >= of / 5) || (files >= 3 && files >= of / 2);
}

export interface RansomwareDetector {
  /** Either side is missing for a file that is new or gone. */
  compare(before: FileEntry | undefined, after: FileEntry | undefined): void;
  readonly suspicion: Suspicion | null;
}

/** Compares a folder with its last good snapshot, file by file, for signs of ransomware. */
export class SameFolderDetector implements RansomwareDetector {
  readonly #extensions = { before: new Map<string, number>(), added: new Map<string, number>() };
  #before = 0;
  #turnedRandom = 0;
  #gone = 0;
  #added = 0;
  #readableGone = 0;
  #randomAdded = 0;

  compare(before: FileEntry | undefined, after: FileEntry | undefined): void {
    if (before) {
      this.#before += 1;
      count(this.#extensions.before, before.path);
      if (!after) this.#gone += 1;
      if (!before.isNoise && !after) this.#readableGone += 1;
      if (!before.isNoise && after?.isNoise) this.#turnedRandom += 1;
    } else if (after) {
      count(this.#extensions.added, after.path);
      this.#added += 1;
      if (after.isNoise) this.#randomAdded += 1;
    }
  }

  get suspicion(): Suspicion | null {
    const { before, added } = this.#extensions;
    // A few that were there before do not make it an old extension: the last backup may have caught the attack's start.
    const fresh = [...added].filter(([extension, files]) => (before.get(extension) ?? 0) < files / 4);
    const renamed = Math.min(this.#gone, Math.max(0, ...fresh.map(([, files]) => files)));
    const rewritten = this.#turnedRandom + Math.min(this.#readableGone, this.#randomAdded);
    const files = Math.max(renamed, rewritten);
    const of = this.#before;
    if (isSuspiciousShare(files, of)) return { kind: renamed >= rewritten ? 'renamed' : 'rewritten', files, of };
    // As after malware that only deletes, and leaves a note.
    return this.#gone >= 10 && this.#gone - this.#added >= 0.8 * of ? { kind: 'gone', files: this.#gone, of } : null;
  }
}

/**
 * Compares a folder with another of the same name, in case they are one after all. Two folders are expected to
 * differ, so only the other's own files count: found here looking encrypted (`isNoise`), or with an extension added,
 * or looking encrypted under another extension.
 */
export class SameNameDetector implements RansomwareDetector {
  /** A listing has `a.txt` before `a.txt.locked`. */
  readonly #gone = new Set<string>();
  /** Paths without their extensions. `a.locked` may come before or after the file that it replaced. */
  readonly #stems = { gone: new Set<string>(), noise: new Set<string>() };
  #before = 0;
  #renamed = 0;
  #rewritten = 0;

  compare(before: FileEntry | undefined, after: FileEntry | undefined): void {
    if (before) {
      this.#before += 1;
      if (!after && this.#gone.size < MAX_PATHS) this.#gone.add(before.path);
      if (!before.isNoise && after?.isNoise) this.#rewritten += 1;
      if (!before.isNoise && !after) this.#pair(before.path, this.#stems.gone, this.#stems.noise);
    } else if (after) {
      const dots = [...after.path.matchAll(/\./g)];
      if (dots.some(({ index }) => this.#gone.delete(after.path.slice(0, index)))) this.#renamed += 1;
      else if (after.isNoise) this.#pair(after.path, this.#stems.noise, this.#stems.gone);
    }
  }

  #pair(path: string, unpaired: Set<string>, counterparts: Set<string>): void {
    const stem = stemOf(path);
    if (counterparts.delete(stem)) this.#renamed += 1;
    else if (unpaired.size < MAX_PATHS) unpaired.add(stem);
  }

  get suspicion(): Suspicion | null {
    const [files, of] = [this.#renamed + this.#rewritten, this.#before];
    return isSuspiciousShare(files, of)
      ? { kind: this.#renamed >= this.#rewritten ? 'renamed' : 'rewritten', files, of }
      : null;
  }
}
