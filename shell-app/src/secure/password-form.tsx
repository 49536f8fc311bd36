import { useAction } from '@holdfast/platform';
import { Button, Field, Notice, PasswordInput } from '@holdfast/ui';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { currentPasswordSchema } from '../account/proof.tsx';
import { useForm } from '../use-form.ts';

const schema = z.object({ password: currentPasswordSchema });

interface Props {
  label: string;
  onSubmit: (password: string) => Promise<void>;
  children?: ReactNode;
}

/** Asks for a master password that was set not long ago. */
export function PasswordForm({ label, onSubmit, children }: Props) {
  const { run, failure } = useAction({ fallback: 'That did not work. Please try again.' });
  const { form, input, errorOf, isBusy } = useForm(schema, { password: '' }, ({ password }) =>
    run(() => onSubmit(password)),
  );
  return (
    <form {...form}>
      <Field label="Your new master password" error={errorOf('password')}>
        {(control) => <PasswordInput {...control} {...input('password')} autoComplete="current-password" />}
      </Field>
      {children}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <div>
        <Button type="primary" htmlType="submit" disabled={isBusy}>
          {isBusy ? 'Processing...' : label}
        </Button>
      </div>
    </form>
  );
}
