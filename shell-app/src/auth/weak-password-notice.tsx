import { foldUsername } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useAtom } from 'jotai';
import { weakPasswordOwnerAtom } from './password-strength.ts';

export function WeakPasswordNotice() {
  const { user } = usePlatform();
  const [owner, setOwner] = useAtom(weakPasswordOwnerAtom);
  if (owner !== foldUsername(user.username)) return null;
  const actions = (
    <>
      <LinkButton to="/settings/security" type="primary">
        Change it
      </LinkButton>
      <Button
        onClick={() => {
          setOwner(undefined);
        }}
      >
        Later
      </Button>
    </>
  );
  return (
    <Notice tone="warning" title="Your master password is easy to guess" action={actions}>
      It protects all your others, and whoever gets hold of this device can keep guessing.
    </Notice>
  );
}
