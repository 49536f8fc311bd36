import { hasCode, usePlatform } from '@holdfast/platform';
import { Field, Notice, PasswordInput } from '@holdfast/ui';
import { Dialog } from '@holdfast/ui/overlays';
import { NewPasswordFields } from '../auth/new-password-fields.tsx';
import { useNewPasswordForm } from '../auth/use-new-password-form.ts';
import { makePass } from '../offline/pass-upkeep.ts';
import { restoreSession } from '../session/follow-server.ts';
import { withNewSession } from '../session/session.ts';
import { useAction } from '../use-action.ts';
import { FormActions } from './form-actions.tsx';
import { currentPasswordSchema } from './proof.tsx';

const shape = { current: currentPasswordSchema };

export function ChangePasswordDialog({ onClose }: { onClose: () => void }) {
  const { user, toast } = usePlatform();
  const { run, failure } = useAction('Your password could not be changed. The current one still works.');

  async function change(current: string, next: string) {
    await withNewSession((account) => account.changePassword(current, next)).catch(async (error: unknown) => {
      if (hasCode(error, 'outcome-unknown')) {
        // If it did change, this session is over and the dialog goes with it, so the warning must outlive both.
        await restoreSession();
        toast({ title: 'Keep both passwords', description: error.message, destructive: true });
      }
      throw error;
    });
    // If this fails there is no pass until the next sign-in, and Settings shows that.
    await makePass(next).catch(() => undefined);
    toast({ title: 'Master password changed', description: 'Your other devices are signed out.' });
    onClose();
  }

  const fields = useNewPasswordForm(shape, { current: '' }, ({ current, password }) =>
    run(() => change(current, password)),
  );
  return (
    <Dialog
      title="Change master password"
      onClose={() => {
        if (!fields.isBusy) onClose();
      }}
      holdsInput
    >
      <p className="hf-muted">
        This signs out your other devices. Your recovery kit keeps working, so if someone else knew the old password,
        replace its key too.
      </p>
      <form {...fields.form}>
        <input hidden readOnly autoComplete="username" value={user.username} />
        <Field label="Current master password" error={fields.faultOf('current')}>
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
