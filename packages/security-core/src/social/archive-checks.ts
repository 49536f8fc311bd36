import type { ArchiveTopic } from '@holdfast/contracts';

export const ARCHIVE_TITLES: Record<ArchiveTopic, string> = {
  'two-factor': 'Two-factor authentication',
  'connected-apps': 'Connected apps',
  'sign-ins': 'Sign-ins',
  'contact-changes': 'Contact details',
  'public-profile': 'Profile visibility',
};

const ARCHIVE_PREFIX = 'archive-';
export const archiveCheckName = (topic: ArchiveTopic) => ARCHIVE_PREFIX + topic;
/** Only another archive can run such a check again: a scan does not. */
export const isArchiveCheck = ({ name }: { name: string }) => name.startsWith(ARCHIVE_PREFIX);
