import { Button, Choice, Notice } from '@holdfast/ui';
import { useState } from 'react';
import { call } from '../../messaging/call.ts';
import type { PromptOf, PromptRef } from '../../messaging/prompts.ts';
import { PromptLayout } from './prompt-layout.tsx';

export function WrongSitePrompt({ prompt }: { prompt: PromptOf<'wrong-site'> & PromptRef }) {
  const { tabId, id, host, logins, isInsecure, canRemember } = prompt;
  const [itemId, setItemId] = useState(logins[0]?.id ?? '');
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const login = logins.find((each) => each.id === itemId);
  if (!login) return null;
  const savedHost = new URL(login.origin).host;

  const answer = (name: 'wrongSite.leave' | 'wrongSite.changePassword' | 'wrongSite.addAddress') => () => {
    setBusy(true);
    call(name, { tabId, id, itemId }).catch((failure: unknown) => {
      setError((failure as Error).message);
      setBusy(false);
    });
  };

  return (
    <PromptLayout title="This may be the wrong site" error={error}>
      <Notice tone="danger">
        <p>
          You entered your password for <b>{savedHost}</b> on <b>{host || 'a page with no address'}</b>
          {isInsecure && ', over a connection that is not secure'}.
        </p>
      </Notice>
      <p>
        The page may have read it already. If you thought that you were on {savedHost}, leave, and change the password
        there. If you were making a new account, give it a password of its own.
      </p>
      {logins.length > 1 && (
        <>
          <p>More than one login has this password, and each needs a new one.</p>
          <Choice
            label="Login"
            value={itemId}
            options={logins.map((each) => [each.id, each.username ? `${each.name} (${each.username})` : each.name])}
            onChange={setItemId}
          />
        </>
      )}
      <Button type="primary" disabled={isBusy} onClick={answer('wrongSite.leave')}>
        Leave this site
      </Button>
      <Button disabled={isBusy} onClick={answer('wrongSite.changePassword')}>
        Change the password
      </Button>
      {canRemember && (
        <>
          <p>
            If you are sure that this page belongs to {login.name}, Holdfast can fill in your login here from now on.
          </p>
          <Button disabled={isBusy} onClick={answer('wrongSite.addAddress')}>
            It is the same account
          </Button>
        </>
      )}
    </PromptLayout>
  );
}
