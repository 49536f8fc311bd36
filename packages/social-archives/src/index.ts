export { ArchiveError } from './errors.ts';
export { PLATFORM_NAMES } from './platform-names.ts';
export { type ArchiveScan, type ScanProgress, scanArchive } from './scan-archive.ts';
export { formatDay } from './times.ts';
