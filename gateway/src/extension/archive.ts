import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { zipSync } from 'fflate';
import * as z from 'zod';

/** With one date on every file, each replica sends the same bytes. */
const FILE_DATE = '2000-01-01T12:00';
const manifestSchema = z.object({ version: z.string() });

/** Undefined if the folder holds no build. */
export async function readVersion(folder: string): Promise<string | undefined> {
  try {
    return manifestSchema.parse(JSON.parse(await readFile(path.join(folder, 'manifest.json'), 'utf8'))).version;
  } catch {
    return undefined;
  }
}

async function listFiles(folder: string) {
  const names = (await readdir(folder, { recursive: true })).sort();
  const entries = await Promise.all(names.map(async (name) => ({ name, stats: await stat(path.join(folder, name)) })));
  return entries.filter(({ stats }) => stats.isFile());
}

async function zipFiles(folder: string, names: string[], serverUrl: string): Promise<Buffer> {
  const files: Record<string, Uint8Array> = {};
  for (const name of names) files[name.replaceAll(path.sep, '/')] = await readFile(path.join(folder, name));
  files['server.json'] = Buffer.from(`${JSON.stringify({ url: serverUrl })}\n`);
  return Buffer.from(zipSync(files, { mtime: FILE_DATE }));
}

/** Returns the reader of a build's zip, which is made again only when the build has changed. */
export function openArchive(folder: string, serverUrl: string): () => Promise<Buffer> {
  let kept: { stamp: string; zip: Promise<Buffer> } | undefined;
  return async () => {
    const files = await listFiles(folder);
    const stamp = JSON.stringify(files.map(({ name, stats }) => [name, stats.size, stats.mtimeMs]));
    if (kept?.stamp !== stamp) {
      const names = files.map(({ name }) => name);
      const zip = zipFiles(folder, names, serverUrl).catch((error: unknown) => {
        kept = undefined;
        throw error;
      });
      kept = { stamp, zip };
    }
    return kept.zip;
  };
}
