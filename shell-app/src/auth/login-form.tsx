import { useAction } from '@holdfast/platform';
import { Button, Field, Input, PasswordInput } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { toast } from '../toasts/toast.ts';
import { useForm } from '../use-form.ts';
import { loginSchema } from './forms.ts';
import { ServerNotices } from './server-notices.tsx';
import { useSignIn } from './use-sign-in.tsx';

export function LoginForm({ autoFocus }: { autoFocus: boolean }) {
  const signIn = useSignIn(
    () => {
      clear('password');
    },
    () => {
      toast({ title: 'Login Successful', description: 'Welcome back to Holdfast!' });
    },
  );
  const { run } = useAction({ fallback: 'An error occurred during login', errorToast: { title: 'Login Failed' } });
  const { form, input, errorOf, isBusy, clear } = useForm(loginSchema, { username: '', password: '' }, (credentials) =>
    run(() => signIn.start(credentials)),
  );
  if (signIn.steps) return signIn.steps;

  return (
    <form {...form} aria-label="Login" onInput={signIn.warmUp}>
      <ServerNotices />
      <Field label="Username" error={errorOf('username')}>
        {(control) => <Input {...control} {...input('username')} autoFocus={autoFocus} autoComplete="username" />}
      </Field>
      <Field label="Password" error={errorOf('password')}>
        {(control) => <PasswordInput {...control} {...input('password')} autoComplete="current-password" />}
      </Field>
      <Button type="primary" htmlType="submit" size="large" block disabled={isBusy}>
        {isBusy ? 'Logging In...' : 'Login'}
      </Button>
      <LinkButton type="link" to="/forgot-password">
        Forgot password?
      </LinkButton>
    </form>
  );
}
