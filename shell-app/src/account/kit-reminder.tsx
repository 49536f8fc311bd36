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
        <LinkButton to="/recovery-kit" type="primary">
          Open recovery kit
        </LinkButton>
      }
    >
      {recoveryKit === 'unsaved'
        ? 'If you forget your master password, it is the only way back in. Nobody else can recover your vault.'
        : 'Your old key keeps working until you confirm that the new one is saved.'}
    </Notice>
  );
}
