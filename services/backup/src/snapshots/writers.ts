/** Each credential is a writer, and so is the owner. The service keeps what one writes out of every other's way. */
import { createHash } from 'node:crypto';
import { OWNER_WRITER } from '@holdfast/contracts';
import type { Caller } from '@holdfast/service-kit';

/** Starts every id that belongs to someone: a writer's chunks, and the pages of a vault. */
const RESERVED = 'A'.repeat(8);

export const writerOf = ({ isCredential, deviceId }: Caller) => (isCredential ? deviceId : OWNER_WRITER);

export const idPrefixOf = (writer: string) =>
  RESERVED + createHash('sha256').update(writer).digest('base64url').slice(0, 8);

/**
 * Ids are no secret, since every writer can open listings. Without this, one could store junk under an id of
 * another's that is damaged or pruned, and the other would later take it for its own chunk.
 */
export const mayUpload = (idPrefix: string, id: string) => id.startsWith(idPrefix) || !id.startsWith(RESERVED);
