/** How sealed bytes are laid out in uploads, stored objects and downloads. Nothing here opens them. */
import { HoldfastError, idSchema, keyringSchema, snapshotReasonSchema, suspicionSchema } from '@holdfast/contracts';
import { base64urlnopad } from '@scure/base';
import * as z from 'zod';

type Bytes = Uint8Array<ArrayBuffer>;

export const FRAME = { chunk: 1, index: 2, data: 3, snapshot: 4 } as const;
export const FRAME_HEAD_BYTES = 5;
const ID_BYTES = 32;
const INDEX_ENTRY_BYTES = ID_BYTES + 4 + 32;

export interface Chunk {
  id: string;
  bytes: Bytes;
}

/** Where a chunk is in its pack, and the SHA-256 of its sealed bytes. */
export interface IndexEntry {
  id: string;
  offset: number;
  length: number;
  hash: Bytes;
}

/** Version 1 gives away the account key, which also opens later keyrings. A bundle has only the keys of its day. */
const manifestKeysSchema = z.discriminatedUnion('version', [
  z.object({ version: z.literal(1), recoveryWrappedKey: z.string(), keyring: keyringSchema }),
  z.object({ version: z.literal(2), recoveryBundle: z.string() }),
]);
export type ManifestKeys = z.output<typeof manifestKeysSchema>;

const descriptionSchema = z.object({
  format: z.literal('holdfast-snapshot'),
  id: idSchema,
  backupType: z.enum(['vault', 'folder']),
  backupDate: z.iso.datetime(),
  lockedUntil: z.iso.datetime(),
  reason: snapshotReasonSchema,
  source: z.string(),
  // Release 0.1 wrote none of these four.
  formerSources: z.array(z.string()).default([]),
  family: z.string().nullable().default(null),
  writer: z.string().nullable().default(null),
  keyId: z.int32().default(1),
  header: z.string().nullable(),
  revision: z.int().nullable(),
  pages: z.array(z.string()),
  packs: z.array(idSchema),
  suspicion: suspicionSchema.nullable(),
  holds: idSchema.nullable(),
});

/** All that it takes to put a snapshot back into an index, or to open it with the recovery key. */
const manifestSchema = descriptionSchema.and(manifestKeysSchema);
export type Manifest = z.output<typeof manifestSchema>;

const viewOf = (bytes: Bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const idAt = (bytes: Bytes, at: number) => base64urlnopad.encode(bytes.subarray(at, at + ID_BYTES));
const malformed = () => new HoldfastError('bad-frames', 'The backup data is cut off, or is not in frames.');

function joinFrames(frames: readonly (readonly [kind: number, parts: readonly Uint8Array[]])[], into?: Bytes): Bytes {
  const lengths = frames.map(([, parts]) => parts.reduce((sum, part) => sum + part.length, 0));
  const total = lengths.reduce((sum, length) => sum + FRAME_HEAD_BYTES + length, 0);
  const joined = into?.subarray(0, total) ?? new Uint8Array(total);
  const view = viewOf(joined);
  let at = 0;
  for (const [index, [kind, parts]] of frames.entries()) {
    view.setUint8(at, kind);
    view.setUint32(at + 1, lengths[index] ?? 0);
    at += FRAME_HEAD_BYTES;
    for (const part of parts) {
      joined.set(part, at);
      at += part.length;
    }
  }
  return joined;
}

export function readFrameHead(bytes: Bytes): { kind: number; length: number } {
  if (bytes.length < FRAME_HEAD_BYTES) throw malformed();
  return { kind: viewOf(bytes).getUint8(0), length: viewOf(bytes).getUint32(1) };
}

function payloadOf(bytes: Bytes, wanted: number): Bytes {
  const { kind, length } = readFrameHead(bytes);
  if (kind !== wanted || FRAME_HEAD_BYTES + length > bytes.length) throw malformed();
  return bytes.subarray(FRAME_HEAD_BYTES, FRAME_HEAD_BYTES + length);
}

export function writeChunks(chunks: readonly Chunk[]): Bytes {
  return joinFrames(chunks.map(({ id, bytes }) => [FRAME.chunk, [base64urlnopad.decode(id), bytes]]));
}

/** One frame as `writeChunks` lays it out, in parts, for a caller who has memory to join them in. */
export function chunkFrameParts(id: string, parts: readonly Bytes[]): Uint8Array[] {
  const length = parts.reduce((sum, part) => sum + part.length, ID_BYTES);
  const head = Uint8Array.of(FRAME.chunk, length >>> 24, length >>> 16, length >>> 8, length);
  return [head, base64urlnopad.decode(id), ...parts];
}

export function readChunks(bytes: Bytes, max: number): Chunk[] {
  const chunks = [];
  for (let at = 0; at < bytes.length;) {
    const payload = payloadOf(bytes.subarray(at), FRAME.chunk);
    if (payload.length < ID_BYTES || chunks.length === max) throw malformed();
    chunks.push({ id: idAt(payload, 0), bytes: payload.subarray(ID_BYTES) });
    at += FRAME_HEAD_BYTES + payload.length;
  }
  return chunks;
}

/** A pack is an index, and then its chunks' bytes end to end. */
export function writePack(chunks: readonly (Chunk & { hash: Uint8Array })[], into?: Bytes): Bytes {
  const index = chunks.flatMap(({ id, bytes, hash }) => {
    const length = new Uint8Array(4);
    viewOf(length).setUint32(0, bytes.length);
    return [base64urlnopad.decode(id), length, hash];
  });
  return joinFrames(
    [
      [FRAME.index, index],
      [FRAME.data, chunks.map(({ bytes }) => bytes)],
    ],
    into,
  );
}

/** Needs only the pack's first frame. */
export function readPackIndex(pack: Bytes): IndexEntry[] {
  const index = payloadOf(pack, FRAME.index);
  if (index.length % INDEX_ENTRY_BYTES !== 0) throw malformed();
  let offset = 2 * FRAME_HEAD_BYTES + index.length;
  return Array.from({ length: index.length / INDEX_ENTRY_BYTES }, (_, position) => {
    const at = position * INDEX_ENTRY_BYTES;
    const length = viewOf(index).getUint32(at + ID_BYTES);
    offset += length;
    return {
      id: idAt(index, at),
      offset: offset - length,
      length,
      hash: index.subarray(at + ID_BYTES + 4, at + INDEX_ENTRY_BYTES),
    };
  });
}

export function writeManifest(manifest: Manifest): Bytes {
  return joinFrames([[FRAME.snapshot, [new TextEncoder().encode(JSON.stringify(manifest))]]]);
}

export function readManifest(frame: Bytes): Manifest {
  const text = new TextDecoder().decode(payloadOf(frame, FRAME.snapshot));
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new HoldfastError('unknown-format', 'The snapshot is damaged, or was made by a later version of Holdfast.');
  }
}
