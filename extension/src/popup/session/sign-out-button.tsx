import { plural } from '@holdfast/humanize';
import { Button, Notice } from '@holdfast/ui';
import { useState } from 'react';
import { call } from '../../messaging/call.ts';
import { useAttempt } from './use-attempt.ts';

/** It asks again if there are unsent changes. */
export function SignOutButton({ type }: { type?: 'link' }) {
  const { isBusy, failure, run } = useAttempt();
  const [unsent, setUnsent] = useState(0);

  function signOut(): void {
    run(async () => {
      setUnsent((await call('session.signOut', { evenIfUnsent: unsent > 0 })).unsent);
    });
  }

  return (
    <>
      {unsent > 0 && (
        <Notice tone="warning">
          {plural(unsent, 'change has', 'changes have')} not reached the server. Unsent changes stay encrypted here, and
          are sent when you next sign in. Removing the extension would lose them.
        </Notice>
      )}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <Button type={type} danger={unsent > 0} aria-disabled={isBusy} onClick={signOut}>
        {unsent > 0 ? 'Sign out anyway' : 'Sign out'}
      </Button>
    </>
  );
}
