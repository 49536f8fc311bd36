import { utf8 } from '@holdfast/crypto';
import type { Entry } from './listing.ts';
import type { ChunkUploader } from './chunk-uploader.ts';

const PAGE_CHARACTERS = 1024 * 1024;

/** True for about one path in a thousand, so that a new file moves no other page's edges and they deduplicate. */
function endsPage(path: string): boolean {
  let hash = 0;
  for (let at = 0; at < path.length; at += 1) hash = Math.imul(hash ^ path.charCodeAt(at), 0x9e3779b1);
  return hash >>> 22 === 0;
}

export class PageWriter {
  readonly #uploader: ChunkUploader;
  readonly #ids: string[] = [];
  #lines: string[] = [];
  #length = 0;

  constructor(uploader: ChunkUploader) {
    this.#uploader = uploader;
  }

  async add(entry: Entry): Promise<void> {
    const line = JSON.stringify(entry);
    this.#lines.push(line);
    this.#length += line.length;
    if (this.#length >= PAGE_CHARACTERS || endsPage(entry.path)) await this.finish();
  }

  /** Ends the page. Resolves to the ids of all so far. */
  async finish(): Promise<string[]> {
    if (this.#lines.length > 0) this.#ids.push(await this.#uploader.add('listing', utf8(`[${this.#lines.join()}]`)));
    [this.#lines, this.#length] = [[], 0];
    return this.#ids;
  }
}
