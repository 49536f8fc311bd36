import { Notice } from '@holdfast/ui';
import { useAtomValue } from 'jotai';
import { LeavePreviewButton } from './leave-button.tsx';
import { choiceAtom } from './user-releases.ts';

/** Above every page that a remote can draw on. It cannot be dismissed. */
export function PreviewNotices() {
  return useAtomValue(choiceAtom)
    .staged.filter(({ isPreview }) => isPreview)
    .map(({ remote, release }) => (
      <Notice key={remote} title={`You are previewing ${remote}`} action={<LeavePreviewButton remote={remote} />}>
        Release {release} is still being tested, and works on your real vault.
      </Notice>
    ));
}
