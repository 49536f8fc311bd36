import fs from 'node:fs';
import path from 'node:path';
import { readCommonSettings } from '@holdfast/service-kit/settings';
import { configDir } from '../account/config.ts';
import { tryOrUndefined, isWithin, type LocalFile, realPath } from './list-files.ts';

/** Far above any file of settings or secrets. */
const MAX_FILE_BYTES = 1024 * 1024;

/** The command's folder, and those of a server on this computer. */
function ownFolders(): string[] {
  const { HOLDFAST_DATA_DIR, HOLDFAST_SECRETS_DIR, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const server = readCommonSettings({ HOLDFAST_DATA_DIR, HOLDFAST_SECRETS_DIR, XDG_DATA_HOME, LOCALAPPDATA });
  return [configDir(), server.dataDir, server.secretsDir];
}

function smallFilesIn(folder: string): Buffer[] {
  return (tryOrUndefined(() => fs.readdirSync(folder)) ?? []).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = tryOrUndefined(() => fs.statSync(file));
    const isSmall = stats?.isFile() && stats.size > 0 && stats.size <= MAX_FILE_BYTES;
    return (isSmall ? tryOrUndefined(() => fs.readFileSync(file)) : undefined) ?? [];
  });
}

/** Knows a file by its real folder, and a copy or a hard link by its bytes, even one whose contents match no known signature. */
export function recogniseOwnFiles(folders = ownFolders()) {
  const realFolders = folders.flatMap((folder) => tryOrUndefined(() => realPath(folder)) ?? []);
  const originals = folders.flatMap(smallFilesIn);
  return ({ rawPath }: Pick<LocalFile, 'rawPath'>, contents: Uint8Array): boolean =>
    realFolders.some((folder) => isWithin(rawPath, folder)) || originals.some((each) => each.equals(contents));
}
