import { Button, Field, type InputRef, PasswordInput } from '@holdfast/ui';
import type { PasskeyRequest } from '@holdfast/webauthn';
import { type ReactNode, useRef, useState } from 'react';
import { call, tryCall } from '../../../messaging/call.ts';
import type { PromptOf, PromptRef } from '../../../messaging/prompts.ts';
import { PromptLayout } from '../prompt-layout.tsx';

interface Props {
  prompt: PromptOf<'passkey'> & PromptRef;
  title: string;
  /** The label of the button that approves. */
  action: string;
  legend?: string;
  options: { value: string; title: string; detail?: string }[];
  initial?: string;
  /** Whether the master password is still wanted. */
  verification: PasskeyRequest['userVerification'];
  children?: ReactNode;
}

export function CancelButton({ prompt: { tabId, id } }: { prompt: PromptRef }) {
  return <Button onClick={() => void tryCall('prompt.dismiss', { tabId, id })}>Cancel</Button>;
}

export function ApprovalForm({ prompt, title, action, legend, options, initial, verification, children }: Props) {
  const [picked, setPicked] = useState(initial);
  const [password, setPassword] = useState('');
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const passwordInput = useRef<InputRef>(null);
  const { tabId, id } = prompt;
  const asksPassword = verification !== 'discouraged';
  const choice = (options.find(({ value }) => value === picked) ?? options[0])?.value;

  function approve(given?: string): void {
    setError(given === '' ? 'Enter your master password.' : undefined);
    if (given === '' || isBusy) return;
    setBusy(true);
    call('passkeys.approve', { tabId, id, choice: choice === '' ? undefined : choice, password: given }).catch(
      (failure: unknown) => {
        const isKnown = failure instanceof Error && failure.name === 'HoldfastError';
        setError(isKnown ? failure.message : 'Holdfast was interrupted. Please try again.');
        setBusy(false);
        passwordInput.current?.select();
      },
    );
  }

  return (
    <PromptLayout title={title} error={asksPassword ? undefined : error}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          approve(asksPassword ? password : undefined);
        }}
      >
        {children && <p>{children}</p>}
        {options.length > 0 && (
          <div role="radiogroup" aria-label={legend} className="passkey-options">
            <span aria-hidden>{legend}</span>
            {options.map(({ value, title, detail }) => (
              <label key={value}>
                <input
                  type="radio"
                  name="choice"
                  checked={value === choice}
                  onChange={() => {
                    setPicked(value);
                  }}
                />
                <span>
                  <bdi>{title}</bdi> {detail && <bdi className="hf-muted">{detail}</bdi>}
                </span>
              </label>
            ))}
          </div>
        )}
        {asksPassword && (
          <Field label="Master password" error={error}>
            {(control) => (
              <PasswordInput
                {...control}
                ref={passwordInput}
                data-autofocus
                value={password}
                onChange={({ target }) => {
                  setPassword(target.value);
                }}
              />
            )}
          </Field>
        )}
        <div className="prompt-actions">
          <CancelButton prompt={prompt} />
          <Button type="primary" htmlType="submit" loading={isBusy} data-autofocus>
            {action}
          </Button>
        </div>
        {verification === 'preferred' && (
          <Button
            type="link"
            onClick={() => {
              approve();
            }}
          >
            Continue without the password
          </Button>
        )}
      </form>
    </PromptLayout>
  );
}
