import { hasCode } from '@holdfast/contracts';
import { comparePaths, type Entry, type FileEntry } from './listing.ts';

/** Walks an earlier listing in step with a folder, holding one page at a time. What is damaged counts as absent. */
export class ListingCursor {
  readonly #pages: AsyncIterator<Entry[] | undefined> | undefined;
  #files: FileEntry[] = [];
  #isDone = false;
  isWhole = true;

  constructor(pages?: AsyncIterator<Entry[] | undefined>) {
    this.#pages = pages;
  }

  /** The file at `path`. Those before it that were never asked for go to `onGone`. Null goes to the end. */
  async seek(path: string | null, onGone?: (file: FileEntry) => void): Promise<FileEntry | undefined> {
    for (;;) {
      const next = this.#files.at(-1);
      if (!next) {
        if (this.#isDone) return undefined;
        await this.#loadNextPage();
        continue;
      }
      const order = path === null ? -1 : comparePaths(next.path, path);
      if (order > 0) return undefined;
      this.#files.pop();
      if (order === 0) return next;
      onGone?.(next);
    }
  }

  async #loadNextPage(): Promise<void> {
    const page = await this.#pages?.next().catch((error: unknown) => {
      if (!hasCode(error, 'snapshot-damaged', 'not-found')) throw error;
      this.isWhole = false;
      return undefined;
    });
    if (!page || page.done) this.#isDone = true;
    else if (page.value) this.#files = page.value.filter((entry) => entry.kind === 'file').reverse();
    else this.isWhole = false;
  }
}
