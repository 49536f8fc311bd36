import type { SignInStep } from '@holdfast/contracts';
import { Button, Field, Input } from '@holdfast/ui';
import { Usb } from 'lucide-react';
import { useEffect } from 'react';
import { call } from '../../messaging/call.ts';
import { AttemptForm } from './attempt-form.tsx';
import { signWithKey } from './security-key.ts';
import type { Attempt } from './use-attempt.ts';
import { useText } from './use-text.ts';

/** Marks a window that was opened only to ask for the key. */
const FOR_KEY = '#security-key';

interface Props {
  server?: string;
  step: Omit<SignInStep, 'ticket'>;
  attempt: Attempt;
}

export function SecondFactorForm({ server = '', step: { hasApp, keyOptions }, attempt }: Props) {
  const code = useText();

  function askForKey(): void {
    attempt.run(async () => {
      if (!keyOptions) return;
      // The toolbar's popup closes when the browser's own dialog takes the focus.
      if (!(await chrome.tabs.getCurrent())) {
        await chrome.windows.create({ url: `/popup.html${FOR_KEY}`, type: 'popup', width: 520, height: 640 });
        return;
      }
      await call('session.continueSignIn', { assertion: await signWithKey(server, keyOptions) });
      if (location.hash === FOR_KEY) window.close();
    });
  }

  useEffect(() => {
    if (location.hash === FOR_KEY) document.getElementById('use-key')?.click();
  }, []);

  return (
    <>
      {keyOptions && (
        <Button id="use-key" type="primary" size="large" icon={<Usb size={18} />} autoFocus onClick={askForKey}>
          Use security key
        </Button>
      )}
      <AttemptForm
        attempt={attempt}
        labels={['Verify', 'Checking…']}
        isSecondary={keyOptions !== undefined}
        submit={() => call('session.continueSignIn', { code: code.value })}
      >
        <Field
          label="Code"
          hint={
            <p className="hf-muted hf-small">
              {hasApp ? 'From your authenticator app, or one' : 'One'} of your backup codes.
            </p>
          }
        >
          {(control) => (
            <Input {...control} {...code} maxLength={100} autoFocus={!keyOptions} autoComplete="one-time-code" />
          )}
        </Field>
      </AttemptForm>
      <Button
        type="link"
        onClick={() => {
          attempt.run(() => call('session.cancelSignIn'));
        }}
      >
        Cancel
      </Button>
    </>
  );
}
