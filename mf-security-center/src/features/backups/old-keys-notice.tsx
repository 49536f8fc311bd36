import { Notice } from '@holdfast/ui';

export function OldKeysNotice() {
  return (
    <Notice tone="warning" title="From before you secured your account">
      Whoever had your old keys could have changed it, so look at what you restore.
    </Notice>
  );
}
