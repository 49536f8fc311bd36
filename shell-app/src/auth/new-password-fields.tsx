import { Field, PasswordInput } from '@holdfast/ui';
import type { useForm } from '../use-form.ts';
import { MasterPasswordHint } from './master-password-hint.tsx';

type Form = Pick<ReturnType<typeof useForm<'password' | 'confirmPassword', unknown>>, 'input' | 'faultOf' | 'values'>;

export function NewPasswordFields({ form: { input, faultOf, values }, username }: { form: Form; username: string }) {
  return (
    <>
      <Field
        label="New master password"
        error={faultOf('password')}
        hint={<MasterPasswordHint password={values.password} username={username} />}
      >
        {(control) => <PasswordInput {...control} {...input('password')} autoComplete="new-password" />}
      </Field>
      <Field label="Confirm Password" error={faultOf('confirmPassword')}>
        {(control) => <PasswordInput {...control} {...input('confirmPassword')} autoComplete="new-password" />}
      </Field>
    </>
  );
}
