import { hasCode, HoldfastError } from '@holdfast/contracts';
import {
  type Bytes,
  CryptoError,
  type DataKeys,
  fromBase64,
  openKeyring,
  parseRecoveryKey,
  sha256,
  toBase64,
  unwrapAccountKey,
} from '@holdfast/crypto';
import { openRecoveryBundle } from '@holdfast/crypto/recovery-bundle';
import type { FetchChunks } from './fetch-chunks.ts';
import {
  FRAME,
  FRAME_HEAD_BYTES,
  type IndexEntry,
  type Manifest,
  readFrameHead,
  readManifest,
  readPackIndex,
} from './frames.ts';

const MAX_COPIES = 4;
const MAX_FRAME_BYTES = 32 * 1024 * 1024;

/** Opens a downloaded snapshot. If it is cut off or damaged, the chunks past that point count as missing. */
export function openDownload(read: (position: number, length: number) => Bytes): {
  manifest: Manifest;
  fetch: FetchChunks;
} {
  const readAt = (position: number, length: number) => read(position, Math.min(length, MAX_FRAME_BYTES));
  let manifest: Manifest | undefined;
  const copies = new Map<string, IndexEntry[]>();
  try {
    // It ends at the first thing that is not a frame, which is usually the end of the file.
    for (let at = 0; ;) {
      const { kind, length } = readFrameHead(readAt(at, FRAME_HEAD_BYTES));
      if (at === 0) manifest = readManifest(readAt(0, FRAME_HEAD_BYTES + length));
      else if (kind === FRAME.index) {
        for (const entry of readPackIndex(readAt(at, FRAME_HEAD_BYTES + length)))
          copies.set(
            entry.id,
            [...(copies.get(entry.id) ?? []), { ...entry, offset: at + entry.offset }].slice(-MAX_COPIES),
          );
      } else if (kind !== FRAME.data) break;
      at += FRAME_HEAD_BYTES + length;
    }
  } catch (error) {
    if (!hasCode(error, 'bad-frames')) throw error;
  }
  if (!manifest)
    throw new HoldfastError('unreadable-file', 'The file is not a Holdfast backup, or its start is cut off.');

  async function fetchOne(id: string) {
    for (const { offset, length, hash } of copies.get(id) ?? []) {
      const bytes = readAt(offset, length);
      if (toBase64(await sha256(bytes)) === toBase64(hash)) return { id, bytes };
    }
    return { id, bytes: new Uint8Array() };
  }
  return { manifest, fetch: (ids) => Promise.all(ids.slice(0, 1).map(fetchOne)) };
}

export async function unlockDownload(manifest: Manifest, recoveryKey: string): Promise<DataKeys> {
  try {
    const key = parseRecoveryKey(recoveryKey);
    if (manifest.version === 2) return await openRecoveryBundle(key, fromBase64(manifest.recoveryBundle));
    const accountKey = await unwrapAccountKey('recovery', key, fromBase64(manifest.recoveryWrappedKey));
    const { vaults, backup } = await openKeyring(
      accountKey,
      manifest.keyring.version,
      fromBase64(manifest.keyring.envelope),
    );
    return { vaults, backup };
  } catch (error) {
    const isMistyped = error instanceof CryptoError && error.code === 'bad-recovery-key';
    const message = 'That recovery key does not open this file. It needs the key that you had when the file was made.';
    throw new HoldfastError('wrong-passphrase', isMistyped ? error.message : message);
  }
}
