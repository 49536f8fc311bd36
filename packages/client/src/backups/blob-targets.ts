import { NotRestoredError, type RestoreTarget } from '@holdfast/backup-core';
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';

export interface BlobTarget extends RestoreTarget {
  close(): Promise<Blob | undefined>;
}

/** Whole before it is used, so that a file with a damaged chunk is left out and not cut short. */
async function toBlob(contents: AsyncIterable<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const parts = [];
  for await (const bytes of contents) parts.push(new Blob([bytes]));
  return new Blob(parts, { type: 'application/octet-stream' });
}

export function fileTarget(): BlobTarget {
  let blob: Blob | undefined;
  return {
    async write(_, contents) {
      blob = await toBlob(contents);
    },
    close: () => Promise.resolve(blob),
  };
}

const needsCommand = (what: string) =>
  new NotRestoredError('refused', `${what}, which only "holdfast restore" can put back.`);

/** `rename` gives an entry's path in the zip. */
export function zipTarget(rename: (path: string) => string): BlobTarget {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { level: 0, useWebWorkers: false });
  const names = new Set<string>();
  return {
    async write(entry, contents) {
      const name = rename(entry.path).replace(/\p{Cs}/gu, '\ufffd');
      if (entry.kind === 'link') throw needsCommand('It is a link');
      // On Windows, a backslash would start a new folder, perhaps outside the one that is unzipped into.
      if (name.includes('\\') || names.has(name)) throw needsCommand('It has an unusual name');
      names.add(name);
      const lastModDate = new Date(entry.mtime ?? Date.now());
      const facts = { lastModDate, ...(entry.mode !== undefined && { unixMode: entry.mode & 0o777 }) };
      if (entry.kind === 'folder') await zip.add(`${name}/`, undefined, { directory: true, ...facts });
      else await zip.add(name, new BlobReader(await toBlob(contents)), facts);
    },
    close: () => zip.close(),
  };
}
