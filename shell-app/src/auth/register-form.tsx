import { type PaidPlanId, PLANS } from '@holdfast/contracts';
import { sentenceFor } from '@holdfast/platform';
import { Button, Field, Input, PasswordInput } from '@holdfast/ui';
import { register } from '../session/session.ts';
import { toast } from '../toasts/toast.ts';
import { registerSchema } from './forms.ts';
import { MasterPasswordHint } from './master-password-hint.tsx';
import { useForm } from './use-form.ts';

const EMPTY = { username: '', email: '', name: '', password: '', confirmPassword: '' };

export function RegisterForm({ plan }: { plan: PaidPlanId }) {
  const { form, input, values, faultOf, isBusy } = useForm(
    registerSchema,
    EMPTY,
    async ({ username, email, name, password }) => {
      try {
        await register({ username, email, name, password, subscriptionPlan: plan });
        const description = `Welcome to Holdfast! Your ${PLANS[plan].name} subscription has been activated.`;
        toast({ title: 'Registration Successful', description });
      } catch (error) {
        const description = sentenceFor(error, 'Registration failed. Please try again.');
        toast({ title: 'Registration Failed', description, destructive: true });
      }
    },
  );

  return (
    <form {...form} aria-label="Create Account">
      <Field label="Username" required error={faultOf('username')}>
        {(control) => <Input {...control} {...input('username')} autoComplete="username" />}
      </Field>
      <div className="auth-pair">
        <Field label="Email" error={faultOf('email')}>
          {(control) => <Input {...control} {...input('email')} inputMode="email" autoComplete="email" />}
        </Field>
        <Field label="Full Name (optional)" error={faultOf('name')}>
          {(control) => <Input {...control} {...input('name')} autoComplete="name" autoCapitalize="words" />}
        </Field>
      </div>
      <Field
        label="Password"
        required
        error={faultOf('password')}
        hint={<MasterPasswordHint password={values.password} username={values.username} />}
      >
        {(control) => <PasswordInput {...control} {...input('password')} autoComplete="new-password" />}
      </Field>
      <Field label="Confirm Password" required error={faultOf('confirmPassword')}>
        {(control) => <PasswordInput {...control} {...input('confirmPassword')} autoComplete="new-password" />}
      </Field>
      <Button type="primary" htmlType="submit" size="large" block disabled={isBusy}>
        {isBusy ? 'Creating Account...' : 'Create Account & Subscribe'}
      </Button>
      <p className="hf-muted auth-small">
        By creating an account, you agree to the Terms of Service and Privacy Policy. The server receives your username,
        email and name, and never your password.
      </p>
    </form>
  );
}
