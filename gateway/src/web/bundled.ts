/** The builds that came with this copy of Holdfast. They are read each time, so a new build needs no restart. */
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Build, buildSchema, builtFileSchema } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import * as z from 'zod';

export interface WebFolders {
  isClone: boolean;
  shell: string;
  /** Holds the browser extension's builds, `chromium` and `firefox`. */
  extension: string;
  /** The build folder of each remote, by name. */
  remotes: Readonly<Record<string, string>>;
}

const shellSchema = z.object({
  /** The versions of the packages that the shell shares with remotes. */
  sharedVersions: z.object({ platform: z.string(), ui: z.string() }),
  files: z.array(builtFileSchema),
});
export type SharedVersions = z.output<typeof shellSchema>['sharedVersions'];

const readJson = async (folder: string, name: string): Promise<unknown> =>
  JSON.parse(await readFile(path.join(folder, name), 'utf8'));

export const readShell = async ({ shell }: WebFolders) => shellSchema.parse(await readJson(shell, 'shell.json'));

/** A remote whose `remote.json` is broken is left out, and the others go on. */
export async function readBundled({ remotes }: WebFolders, log: Log): Promise<Map<string, Build>> {
  const builds = Object.entries(remotes).map(async ([name, folder]) => {
    try {
      return [[name, buildSchema.parse(await readJson(folder, 'remote.json'))] as const];
    } catch (error) {
      log.error({ err: error, remote: name }, 'A remote has no usable remote.json');
      return [];
    }
  });
  return new Map((await Promise.all(builds)).flat());
}
