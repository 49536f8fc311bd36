import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Remote, remoteSchema } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';

/** The build folder of each remote, by name. */
export type RemoteFolders = Readonly<Record<string, string>>;

/**
 * A remote's files are named by their content, and its `remote.json` is the one pointer to them. It is read each time,
 * so a new build needs no restart. A remote whose pointer is broken is left out, and the others go on.
 */
export async function readRegistry(folders: RemoteFolders, log: Log): Promise<Remote[]> {
  const remotes = Object.entries(folders).map(async ([name, folder]) => {
    try {
      return [remoteSchema.parse(JSON.parse(await readFile(path.join(folder, 'remote.json'), 'utf8')))];
    } catch (error) {
      log.error({ err: error, remote: name }, 'A remote has no usable remote.json');
      return [];
    }
  });
  return (await Promise.all(remotes)).flat();
}
