import { usePlatform } from '@holdfast/platform';
import { Notice } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';

export function KitReminder() {
  const { recoveryKit, securing } = usePlatform().user;
  if (recoveryKit === 'saved' || securing) return null;
  return (
    <Notice
      tone="warning"
      title={recoveryKit === 'unsaved' ? 'Save your recovery kit' : 'Save your new recovery kit'}
      action={
        <LinkButton to="/recovery-kit" type="primary" aria-label="Open recovery kit">
          <span>
            Open<span className="frame-wide"> recovery kit</span>
          </span>
        </LinkButton>
      }
    >
      {recoveryKit === 'unsaved'
        ? 'It is the only way back in if you forget your master password.'
        : 'Your old key keeps working until you confirm that the new one is saved.'}
    </Notice>
  );
}
