import { sentenceFor } from '@holdfast/platform';
import { Button, Field, Input, Notice, PasswordInput } from '@holdfast/ui';
import { useState } from 'react';
import { signIn } from '../session/session.ts';
import { toast } from '../toasts/toast.ts';
import { loginSchema } from './forms.ts';
import { useForm } from './use-form.ts';

export function LoginForm() {
  const [showsHelp, setShowsHelp] = useState(false);
  const { form, input, faultOf, isBusy } = useForm(loginSchema, { username: '', password: '' }, async (credentials) => {
    try {
      await signIn(credentials);
      toast({ title: 'Login Successful', description: 'Welcome back to Holdfast!' });
    } catch (error) {
      toast({
        title: 'Login Failed',
        description: sentenceFor(error, 'An error occurred during login'),
        destructive: true,
      });
    }
  });

  return (
    <form {...form} aria-label="Login">
      <Field label="Username" error={faultOf('username')}>
        {(control) => <Input {...control} {...input('username')} autoComplete="username" />}
      </Field>
      <Field label="Password" error={faultOf('password')}>
        {(control) => <PasswordInput {...control} {...input('password')} autoComplete="current-password" />}
      </Field>
      <Button type="primary" htmlType="submit" size="large" block disabled={isBusy}>
        {isBusy ? 'Logging In...' : 'Login'}
      </Button>
      <Button
        type="link"
        aria-expanded={showsHelp}
        onClick={() => {
          setShowsHelp(!showsHelp);
        }}
      >
        Forgot password?
      </Button>
      {showsHelp && (
        <Notice title="Nobody can reset it for you">
          The server never has your master password, and cannot open your vault. If Holdfast is still unlocked on
          another device, copy what you need from there before it locks.
        </Notice>
      )}
    </form>
  );
}
