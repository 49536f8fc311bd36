import { codeOf } from '@holdfast/service-kit/startup-error';

const REASONS: Partial<Record<string, string>> = {
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  ENOENT: 'It is not there.',
  EEXIST: 'It exists already.',
  ELOOP: 'It is a loop of links.',
  ENAMETOOLONG: 'Its path is too long.',
  ENOTDIR: 'It is not a folder.',
  EISDIR: 'It is a folder.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
  EBUSY: 'Another program has locked it.',
  EIO: 'The disk reported an error.',
};

/** The message for a file system error. Any other error is rethrown. */
export function describeFileError(error: unknown): string {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const code = codeOf(error) ?? '';
  return REASONS[code] ?? `The system answered ${code}.`;
}
