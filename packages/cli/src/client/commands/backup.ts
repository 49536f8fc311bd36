import fs from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { backUp, type Folder } from '@holdfast/backup-core';
import { hasCode, HoldfastError } from '@holdfast/contracts';
import { openBackupWriter } from '@holdfast/crypto/backup';
import { formatBytes, plural } from '@holdfast/humanize';
import { describeSuspicion } from '@holdfast/security-core';
import { describeFileError } from '../backup/file-errors.ts';
import { nodePrimitives } from '../backup/node-primitives.ts';
import { listNames, walk } from '../backup/walk.ts';
import { withWriter } from '../backup/with-writer.ts';
import { zlibCodec } from '../backup/zlib-codec.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { withProgress } from '../../shared/progress.ts';
import { printable } from '../../shared/terminal.ts';
import { resolveUserPath } from '../../shared/user-path.ts';

const [SOME_SKIPPED, RANSOMWARE_SUSPECTED] = [3, 4];

function openFolder(given: string) {
  try {
    const root = fs.realpathSync(resolveUserPath(given));
    return { root, names: listNames(root) };
  } catch (error) {
    throw new UsageError(`Cannot back up ${given}. ${describeFileError(error)}`);
  }
}

function explainResuming(error: unknown): never {
  if (!hasCode(error, 'cancelled', 'unreachable', 'unavailable')) throw error;
  throw new HoldfastError(error.code, `${error.message} Run the same command again to go on from where it stopped.`);
}

export async function backup(given: string): Promise<number> {
  const { root, names } = openFolder(given);
  // As a drive that is not plugged in looks. Its snapshot would become the newest good one.
  if (names.length === 0) throw new UsageError(`${root} is empty, so there is nothing to back up.`);
  let changed = 0;
  const entries = walk(root, names, (file) => {
    changed += 1;
    console.error(printable(`Changed while it was read, so its copy may be inconsistent: ${file}`));
  });
  const folder: Folder = {
    name: path.basename(root) || root,
    device: hostname(),
    identity: [hostname(), root],
    pickLegacySnapshots: (namesakes) => namesakes.filter(({ family }) => family === null),
    entries,
  };

  const result = await withWriter(async (api, secrets, mark) => {
    const keys = await openBackupWriter(secrets, nodePrimitives);
    return withProgress((show, signal) =>
      backUp(
        {
          api,
          keys,
          codec: zlibCodec,
          signal,
          onProgress: ({ files, bytes }) => {
            show(() => `${plural(files, 'file')}, ${formatBytes(bytes)}`);
          },
          onSkipped: (file, reason) => {
            console.error(printable(`Not backed up: ${file}: ${reason}`));
          },
        },
        { ...folder, mark },
      ).catch(explainResuming),
    );
  });

  const { snapshot, files, bytes, sentBytes, skipped } = result;
  if (result.isResumed) console.log('Went on from an unfinished backup.');
  console.log(
    `Backed up ${plural(files, 'file')} (${formatBytes(bytes)}), and sent ${formatBytes(sentBytes)}.${skipped > 0 ? ` ${skipped} left out.` : ''}`,
  );
  console.log(`Snapshot ${snapshot.id} is locked until ${snapshot.lockedUntil?.slice(0, 10)}.`);
  if (!result.isCompared)
    console.error('The last good snapshot is damaged, so this one was not fully checked for signs of an attack.');
  if (!snapshot.suspicion) return skipped + changed > 0 ? SOME_SKIPPED : 0;
  console.error(`This looks like ransomware. ${describeSuspicion(snapshot.suspicion)}`);
  console.error('The last good snapshot is held. "holdfast backups" lists it.');
  return RANSOMWARE_SUSPECTED;
}
