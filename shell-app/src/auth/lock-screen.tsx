import { hasCode, sentenceFor } from '@holdfast/platform';
import { Button, Field, PasswordInput } from '@holdfast/ui';
import { useState } from 'react';
import { Brand } from '../brand.tsx';
import { signIn } from '../session/session.ts';
import { useSignOut } from '../session/use-sign-out.tsx';
import { Titled } from '../titled.tsx';
import './auth.css';
import { unlockSchema } from './forms.ts';
import { useForm } from './use-form.ts';

export function LockScreen({ username }: { username: string }) {
  const signOut = useSignOut();
  const [failure, setFailure] = useState<string>();
  const { form, input, faultOf, isBusy } = useForm(unlockSchema, { password: '' }, async ({ password }) => {
    setFailure(undefined);
    await signIn({ username, password }).catch((error: unknown) => {
      const isWrong = hasCode(error, 'wrong-credentials');
      setFailure(isWrong ? 'That is not your master password.' : sentenceFor(error, 'An error occurred during login'));
    });
  });

  return (
    <Titled title="Locked">
      <main className="shell-centre">
        <div className="lock hf-panel">
          <Brand />
          <div>
            <h1>Your vault is locked</h1>
            <p className="hf-muted">
              Signed in as <bdi>{username}</bdi>
            </p>
          </div>
          <form {...form} aria-label="Unlock">
            <input hidden readOnly autoComplete="username" value={username} />
            <Field label="Master password" error={faultOf('password') ?? failure}>
              {(control) => (
                <PasswordInput {...control} {...input('password')} autoFocus autoComplete="current-password" />
              )}
            </Field>
            <Button type="primary" htmlType="submit" size="large" block disabled={isBusy}>
              {isBusy ? 'Unlocking...' : 'Unlock'}
            </Button>
          </form>
          <Button type="link" onClick={signOut.start}>
            Sign out
          </Button>
        </div>
        {signOut.warning}
      </main>
    </Titled>
  );
}
