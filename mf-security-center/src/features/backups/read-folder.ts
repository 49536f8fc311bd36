/**
 * The two ways in which a page is given a folder. `showDirectoryPicker` is not one of them: it refuses Documents and
 * Desktop, and hides files with certain names without saying so.
 */
import type { PickedFolder } from '@holdfast/platform';

/** The picker gives only files, so it shows no empty folder, nor what it has passed over. */
export function fromPicker(picked: File[]): PickedFolder {
  const [name = ''] = picked[0]?.webkitRelativePath.split('/') ?? [];
  return { name, files: picked.map((file) => ({ file, path: file.webkitRelativePath.slice(name.length + 1) })) };
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

/** The folder that was dropped, if it was one folder and nothing else. It can be asked for only during the event. */
export function droppedFolder({ items }: DataTransfer): FileSystemDirectoryEntry | undefined {
  const [entry, ...more] = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entry && more.length === 0 && isFolder(entry) ? entry : undefined;
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (some.length === 0) return children;
    for (const child of some) children.push(child);
  }
}

const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((resolve, reject) => {
    entry.file(resolve, reject);
  });

export async function fromDrop(root: FileSystemDirectoryEntry): Promise<PickedFolder> {
  const found: Required<PickedFolder> = { name: root.name, files: [], folders: [], unreadable: [] };
  async function visit(entry: FileSystemEntry, path: string): Promise<void> {
    // Chrome gives no name where it is not Unicode, and the entry then stands for its parent.
    if (entry.name === '') {
      found.unreadable.push(`${path}(a name that is not Unicode)`);
      return;
    }
    try {
      if (isFolder(entry)) {
        await visitAll(await childrenOf(entry), `${path}/`);
        found.folders.push(path);
      } else found.files.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
    } catch {
      found.unreadable.push(path);
    }
  }
  const visitAll = (entries: FileSystemEntry[], prefix: string) =>
    Promise.all(entries.map((entry) => visit(entry, prefix + entry.name)));
  await visitAll(await childrenOf(root), '');
  return found;
}
