import { usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useAtom } from 'jotai';
import { recoveredUserAtom } from './state.ts';

const link = (label: string) => (
  <LinkButton to="/secure-account" type="primary">
    {label}
  </LinkButton>
);

/** Above every page, while securing is unfinished or after a recovery. */
export function SecuringNotice() {
  const { user } = usePlatform();
  const [recovered, setRecovered] = useAtom(recoveredUserAtom);
  if (user.securing) {
    return (
      <Notice tone="warning" title="Finish securing your account" action={link('Finish')}>
        Your keys are still the old ones, so changes wait on this device.
        {user.securing.until && ' No recovery kit works meanwhile.'}
      </Notice>
    );
  }
  if (recovered !== user.id) return null;
  const decline = (
    <Button
      onClick={() => {
        setRecovered(undefined);
      }}
    >
      No, only me
    </Button>
  );
  return (
    <Notice
      title="Could someone else have been in your account?"
      action={
        <>
          {link('Secure my account')}
          {decline}
        </>
      }
    >
      Your keys and your recovery kit are as they were. Replace them if someone else had your password or the kit.
    </Notice>
  );
}
