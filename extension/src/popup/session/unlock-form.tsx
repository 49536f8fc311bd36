import { Field, PasswordInput } from '@holdfast/ui';
import { call } from '../../messaging/call.ts';
import { AttemptForm } from './attempt-form.tsx';
import { SignOutButton } from './sign-out-button.tsx';
import type { Attempt } from './use-attempt.ts';
import { useText } from './use-text.ts';

interface Props {
  server?: string;
  username?: string;
  attempt: Attempt;
}

export function UnlockForm({ server = '', username, attempt }: Props) {
  const password = useText();
  return (
    <>
      <p className="hf-muted">
        <bdi>{username}</bdi> at {URL.parse(server)?.host}
      </p>
      <AttemptForm
        attempt={attempt}
        labels={['Unlock', 'Unlocking…']}
        submit={() => call('session.unlock', { password: password.value })}
      >
        <Field label="Master password">
          {(control) => <PasswordInput {...control} {...password} autoFocus autoComplete="off" />}
        </Field>
      </AttemptForm>
      <SignOutButton type="link" />
    </>
  );
}
