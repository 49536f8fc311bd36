import type { SocialPlatform } from '@holdfast/contracts';
import { formatBytes, formatNumber } from '@holdfast/humanize';
import { PLATFORM_NAMES } from './platform-names.ts';

/** A file that cannot be scanned at all. The message names the cause and the next step. */
export class ArchiveError extends Error {
  override name = 'ArchiveError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const DOWNLOAD_AGAIN = 'Download the archive again, and choose the new file.';
const ASK_FOR_LESS = 'Ask for a new archive with only your security, login and profile information.';

export const archiveErrors = {
  empty: () => new ArchiveError('empty', `This file is empty. ${DOWNLOAD_AGAIN}`),
  emptyZip: () => new ArchiveError('empty', `This zip has no files in it. ${DOWNLOAD_AGAIN}`),
  unreadable: () =>
    new ArchiveError(
      'unreadable',
      'The browser could not read this file. If it is a folder, choose the zip it came from. If it has moved, choose it again.',
    ),
  notZip: (platform: SocialPlatform) =>
    new ArchiveError(
      'not-zip',
      `This file is not a zip archive. Choose the file just as you downloaded it from ${PLATFORM_NAMES[platform]}, without unpacking it.`,
    ),
  cutOff: () =>
    new ArchiveError(
      'cut-off',
      `This file is cut off or damaged, as happens when a download stops early. ${DOWNLOAD_AGAIN}`,
    ),
  encrypted: () =>
    new ArchiveError(
      'encrypted',
      'This zip is encrypted with a password. Choose the original download, or unpack it and zip it again without one.',
    ),
  bomb: () =>
    new ArchiveError(
      'bomb',
      `This looks like a zip bomb: it unpacks to far more than a real archive would. Do not unpack it. ${DOWNLOAD_AGAIN}`,
    ),
  falseSize: () =>
    new ArchiveError(
      'bomb',
      `A file in this zip does not unpack to the size it declares, so the zip is damaged or a zip bomb. ${DOWNLOAD_AGAIN}`,
    ),
  tooLarge: (limit: number) =>
    new ArchiveError(
      'too-large',
      `The files to be read are larger than the limit of ${formatBytes(limit, { binary: true })}. ${ASK_FOR_LESS}`,
    ),
  tooManyEntries: (limit: number) =>
    new ArchiveError(
      'too-many-entries',
      `This zip's list of files is too long: the limit is ${formatNumber(limit)} files. ${ASK_FOR_LESS}`,
    ),
  wrongFormat: (platform: SocialPlatform, format: 'HTML' | 'TXT') =>
    new ArchiveError(
      'wrong-format',
      `This is ${format === 'HTML' ? 'an HTML' : 'a TXT'} export, which cannot be scanned. ` +
        (platform === 'twitter' || platform === 'linkedin'
          ? `Choose the whole zip that ${PLATFORM_NAMES[platform]} sent.`
          : `Ask ${PLATFORM_NAMES[platform]} for a new archive, and choose JSON as the format.`),
    ),
  otherPlatform: (platform: SocialPlatform, found: SocialPlatform) =>
    new ArchiveError(
      'other-platform',
      `This archive is from ${PLATFORM_NAMES[found]}, not ${PLATFORM_NAMES[platform]}. Choose your ${PLATFORM_NAMES[platform]} archive, or start Deep Scan from your ${PLATFORM_NAMES[found]} account.`,
    ),
  noSecurityFiles: () =>
    new ArchiveError(
      'no-security-files',
      'This zip has none of the security files. If the download came in several parts, try the others. Otherwise ask for a complete archive.',
    ),
  nestedZip: () => new ArchiveError('nested-zip', 'This zip holds another zip. Unpack it, and choose the zip inside.'),
  unknown: (platform: SocialPlatform) =>
    new ArchiveError(
      'unknown',
      `This does not look like an archive from ${PLATFORM_NAMES[platform]}: none of its usual content is there. Choose the file that ${PLATFORM_NAMES[platform]} sent, or another part if there were several.`,
    ),
};
