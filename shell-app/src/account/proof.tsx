import { useAction } from '@holdfast/platform';
import { Field, Notice, PasswordInput } from '@holdfast/ui';
import { Dialog } from '@holdfast/ui/overlays';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { renewEnrolment } from '../biometrics/renew.ts';
import { accountKeys, useUser } from '../session/user.ts';
import { useForm } from '../use-form.ts';
import { FormActions } from './form-actions.tsx';

export const currentPasswordSchema = z.string().min(1, 'Please enter your master password');

interface Props {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  /** Runs once the server has the proof. If it fails, the dialog stays and says why. */
  onProved: (password: string) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks for the master password again before something that someone at an unlocked screen must not do. */
export function ProofDialog({ title, confirmLabel, danger, onProved, onClose, children }: Props) {
  const { run, failure } = useAction({ fallback: 'That did not work. Please try again.' });
  const { form, input, errorOf, isBusy } = useForm(
    z.object({ password: currentPasswordSchema }),
    { password: '' },
    ({ password }) =>
      run(() =>
        accountKeys()
          .prove(password)
          .then(renewEnrolment)
          .then(() => onProved(password)),
      ),
  );
  return (
    <Dialog
      title={title}
      onClose={() => {
        if (!isBusy) onClose();
      }}
      holdsInput
    >
      {children}
      <form {...form}>
        <input hidden readOnly autoComplete="username" value={useUser()?.username ?? ''} />
        <Field label="Master password" error={errorOf('password')}>
          {(control) => <PasswordInput {...control} {...input('password')} autoFocus autoComplete="current-password" />}
        </Field>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <FormActions label={confirmLabel} danger={danger} isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}
