import { errorMessage, hasCode } from '@holdfast/platform';
import { Button, Field, Notice, PasswordInput } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { BiometricUnlock } from '../biometrics/unlock-button.tsx';
import { useEnrolment } from '../biometrics/use-enrolment.ts';
import { Brand } from '../brand.tsx';
import { offlineKeysFor } from '../offline/offline-keys.ts';
import { isServerAwayAtom } from '../session/server-reachability.ts';
import { lock } from '../session/session.ts';
import type { LockedSession } from '../session/state.ts';
import { useSignOut } from '../session/use-sign-out.tsx';
import { Titled } from '../titled.tsx';
import { useForm } from '../use-form.ts';
import './auth.css';
import './centred.css';
import { unlockSchema } from './forms.ts';
import { ServerNotices } from './server-notices.tsx';
import { useSignIn } from './use-sign-in.tsx';

export function LockScreen({ userId, username, isWaiting = false }: LockedSession) {
  const enrolment = useEnrolment(userId);
  const hasBiometrics = enrolment !== undefined && !enrolment.due;
  const isAway = useAtomValue(isServerAwayAtom);
  const signOut = useSignOut();
  const signIn = useSignIn(() => {
    clear('password');
  });
  const [failure, setFailure] = useState<string>();
  const { form, input, errorOf, isBusy, clear } = useForm(unlockSchema, { password: '' }, async ({ password }) => {
    setFailure(undefined);
    await signIn.start({ username, password }).catch((error: unknown) => {
      const isWrong = hasCode(error, 'wrong-credentials');
      setFailure(isWrong ? 'That is not your master password.' : errorMessage(error, 'An error occurred during login'));
    });
  });

  return (
    <Titled title="Locked">
      <main className="shell-centre">
        <div className="lock hf-panel">
          <Brand />
          <div>
            <h1>{isWaiting ? 'Waiting for the server' : 'Your vault is locked'}</h1>
            <p className="hf-muted">
              Signed in as <bdi>{username}</bdi>
            </p>
          </div>
          {isWaiting && (
            <div className="hf-row lock-links">
              <span className="hf-muted">Your vault reopens when it is back.</span>
              <Button onClick={() => void lock()}>Lock now</Button>
            </div>
          )}
          {!signIn.steps && <BiometricUnlock enrolment={enrolment} />}
          {signIn.steps ?? (
            <form {...form} aria-label="Unlock" onInput={signIn.warmUp}>
              <ServerNotices />
              {(isAway || isWaiting) && offlineKeysFor(username).length > 0 && (
                <Notice title="The server cannot be reached">
                  The master password that you last used here opens this device’s copy of your vault.
                </Notice>
              )}
              <input hidden readOnly autoComplete="username" value={username} />
              <Field label="Master password" error={errorOf('password') ?? failure}>
                {(control) => (
                  <PasswordInput
                    {...control}
                    {...input('password')}
                    autoFocus={!hasBiometrics}
                    autoComplete="current-password"
                  />
                )}
              </Field>
              <Button
                type={hasBiometrics ? 'default' : 'primary'}
                htmlType="submit"
                size="large"
                block
                disabled={isBusy}
              >
                {isBusy ? 'Unlocking...' : 'Unlock'}
              </Button>
            </form>
          )}
          <div className="hf-row lock-links">
            <LinkButton type="link" to="/forgot-password">
              Forgot password?
            </LinkButton>
            <Button type="link" onClick={signOut.start}>
              Sign out
            </Button>
          </div>
        </div>
        {signOut.warning}
      </main>
    </Titled>
  );
}
