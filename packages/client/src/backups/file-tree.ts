import type { Entry } from '@holdfast/backup-core';
import type { ListedEntry } from './types.ts';

const SHOWN = 200;

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** A snapshot's listing, to browse. Folders that only a file's path implies are in it too, and the top is ''. */
export async function readTree(pages: AsyncIterable<Entry[] | undefined>) {
  const all = new Map<string, ListedEntry>();
  let lostPages = 0;

  function folderAt(path: string): ListedEntry {
    const folder = all.get(path) ?? { path, kind: 'folder', size: 0 };
    all.set(path, folder);
    return folder;
  }

  for await (const page of pages) {
    if (!page) lostPages += 1;
    for (const entry of page ?? []) {
      const { path, kind, mtime } = entry;
      const size = kind === 'file' ? entry.size : 0;
      for (let folder = path; folder !== '';) folderAt((folder = parentOf(folder))).size += size;
      all.set(path, { path, kind, size, mtime, reason: kind === 'skipped' ? entry.reason : undefined });
    }
  }

  return {
    find: (path: string) => all.get(path),
    browse({ folder, search }: { folder: string; search: string }) {
      const fold = (text: string) => text.normalize().toLowerCase();
      const wanted = fold(search.trim());
      const found = [...all.values()].filter(
        ({ path }) => path !== '' && (wanted ? fold(path).includes(wanted) : parentOf(path) === folder),
      );
      found.sort((a, b) => Number(b.kind === 'folder') - Number(a.kind === 'folder'));
      return { entries: found.slice(0, SHOWN), total: found.length, lostPages };
    },
  };
}
