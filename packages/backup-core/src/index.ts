export { deriveOwnerSecrets, openBackupReader, openBackupWriter } from '@holdfast/crypto/backup';
export * from './back-up.ts';
export { type Codec, streamCodec } from './compression.ts';
export * from './download.ts';
export * from './fetch-chunks.ts';
export * from './hand-over.ts';
export { deriveFolderIds } from './identity.ts';
export {
  comparePaths,
  type Entry,
  type FileEntry,
  type Header,
  openHeader,
  readPages,
  type SealedSnapshot,
} from './listing.ts';
export * from './restore.ts';
export { type SourceEntry, UnreadableFileError } from './backup-run.ts';
