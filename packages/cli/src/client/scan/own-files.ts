import fs from 'node:fs';
import path from 'node:path';
import { readCommonSettings } from '@holdfast/service-kit/settings';
import { configDir } from '../account/config.ts';
import { attempt, isWithin, type LocalFile, realPlace } from './list-files.ts';

/** Far above any file of settings or secrets. */
const LARGEST_BYTES = 1024 * 1024;

/** The command's folder, and those of a server on this computer. */
function ownFolders(): string[] {
  const { HOLDFAST_DATA_DIR, HOLDFAST_SECRETS_DIR, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const server = readCommonSettings({ HOLDFAST_DATA_DIR, HOLDFAST_SECRETS_DIR, XDG_DATA_HOME, LOCALAPPDATA });
  return [configDir(), server.dataDir, server.secretsDir];
}

function smallFilesIn(folder: string): Buffer[] {
  return (attempt(() => fs.readdirSync(folder)) ?? []).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = attempt(() => fs.statSync(file));
    const isSmall = stats?.isFile() && stats.size > 0 && stats.size <= LARGEST_BYTES;
    return (isSmall ? attempt(() => fs.readFileSync(file)) : undefined) ?? [];
  });
}

/** Knows a file by its real folder, and a copy or a hard link by its bytes, even one that has no telling sign. */
export function recogniseOwnFiles(folders = ownFolders()) {
  const places = folders.flatMap((folder) => attempt(() => realPlace(folder)) ?? []);
  const originals = folders.flatMap(smallFilesIn);
  return ({ place }: Pick<LocalFile, 'place'>, contents: Uint8Array): boolean =>
    places.some((folder) => isWithin(place, folder)) || originals.some((each) => each.equals(contents));
}
