import { usernameSchema } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button, Field, Input, Notice } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import * as z from 'zod';
import { Brand } from '../brand.tsx';
import { recover } from '../session/session.ts';
import { sessionAtom } from '../session/state.ts';
import { toast } from '../toasts/toast.ts';
import { NewPasswordFields } from './new-password-fields.tsx';
import { useNewPasswordForm } from './use-new-password-form.ts';

const shape = {
  username: usernameSchema,
  recoveryKey: z.string().trim().min(1, 'Please enter your recovery key'),
};

export default function ForgotPasswordPage() {
  const session = useAtomValue(sessionAtom);
  const { run, failure } = useAction({ fallback: 'Your password could not be reset. Nothing has changed.' });
  const initial = {
    username: session.phase === 'locked' ? session.username : '',
    recoveryKey: '',
  };
  const fields = useNewPasswordForm(shape, initial, ({ username, recoveryKey, password }) =>
    run(async () => {
      await recover({ username, recoveryKey, password });
      toast({
        title: 'Master password reset',
        description: 'Other devices are signed out, and any second factor is off. Your recovery kit still works.',
      });
    }),
  );
  const { form, input, errorOf, isBusy } = fields;

  return (
    <main className="shell-centre">
      <div className="lock lock-wide hf-panel">
        <Brand />
        <div>
          <h1>Recover your account</h1>
          <p className="hf-muted">
            Your recovery kit sets a new master password, and your vault stays as it is. It also signs out your other
            devices and turns off any second factor.
          </p>
        </div>
        <form {...form} aria-label="Recover your account">
          <Field label="Username" error={errorOf('username')}>
            {(control) => <Input {...control} {...input('username')} autoComplete="username" />}
          </Field>
          <Field label="Recovery key" error={errorOf('recoveryKey')}>
            {(control) => (
              <Input {...control} {...input('recoveryKey')} className="hf-secret" placeholder="Eight groups of four" />
            )}
          </Field>
          <NewPasswordFields form={fields} />
          {failure && <Notice tone="danger">{failure}</Notice>}
          <Button type="primary" htmlType="submit" size="large" block disabled={isBusy}>
            {isBusy ? 'Resetting...' : 'Set new password'}
          </Button>
        </form>
        <Notice title="No kit?">
          Nobody else can recover your vault: not support, and not whoever runs this server. If Holdfast is still
          unlocked on another device, copy what you need from there before it locks.
        </Notice>
        <LinkButton type="link" to="/">
          Back to sign-in
        </LinkButton>
      </div>
    </main>
  );
}
