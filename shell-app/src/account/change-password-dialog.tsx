import { useAction, usePlatform } from '@holdfast/platform';
import { Field, Notice, PasswordInput } from '@holdfast/ui';
import { Dialog } from '@holdfast/ui/overlays';
import { NewPasswordFields } from '../auth/new-password-fields.tsx';
import { useNewPasswordForm } from '../auth/use-new-password-form.ts';
import { WhatADeviceKeeps } from '../offline/what-a-device-keeps.tsx';
import { IntruderQuestion } from '../secure/intruder-question.tsx';
import { changingPasswordTo } from '../session/new-password.ts';
import { FormActions } from './form-actions.tsx';
import { currentPasswordSchema } from './proof.tsx';

const shape = { current: currentPasswordSchema };

const TITLE = 'Change master password';

function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { user, toast } = usePlatform();
  const { run, failure } = useAction({ fallback: 'Your password could not be changed. The current one still works.' });

  async function change(current: string, next: string) {
    await changingPasswordTo(next, (account) => account.changePassword(current, next));
    toast({ title: 'Master password changed', description: 'Your other devices are signed out.' });
    onClose();
  }

  const fields = useNewPasswordForm(shape, { current: '' }, ({ current, password }) =>
    run(() => change(current, password)),
  );
  return (
    <Dialog
      title={TITLE}
      onClose={() => {
        if (!fields.isBusy) onClose();
      }}
      holdsInput
    >
      <p className="hf-muted">This signs out your other devices. Your recovery kit keeps working.</p>
      <WhatADeviceKeeps />
      <form {...fields.form}>
        <input hidden readOnly autoComplete="username" value={user.username} />
        <Field label="Current master password" error={fields.errorOf('current')}>
          {(control) => (
            <PasswordInput {...control} {...fields.input('current')} autoFocus autoComplete="current-password" />
          )}
        </Field>
        <NewPasswordFields form={fields} />
        {failure && <Notice tone="danger">{failure}</Notice>}
        <FormActions label="Change password" isBusy={fields.isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function ChangePasswordDialog({ onClose }: { onClose: () => void }) {
  return (
    <IntruderQuestion title={TITLE} secret="master password" onClose={onClose}>
      <PasswordDialog onClose={onClose} />
    </IntruderQuestion>
  );
}
