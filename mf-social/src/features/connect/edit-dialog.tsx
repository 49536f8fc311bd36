import { type SocialAccount, socialRoutes } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { nameOf } from '../../shared/format.ts';
import { LinkFields } from './link-fields.tsx';
import { useLinks } from './use-links.ts';

interface Props {
  account: SocialAccount;
  /** Scans it again, since a new login or address has not been checked. */
  onChanged: ((account: SocialAccount) => void) | undefined;
  onClose: () => void;
}

export function EditDialog({ account, onChanged, onClose }: Props) {
  const [wasSubmitted, setSubmitted] = useState(false);
  const links = useLinks({ platform: account.platform, handle: account.username, current: account });
  const save = useScanAction(
    'Update Failed',
    async (api) => {
      const params = { id: account.id };
      const isNew = links.choice.kind === 'new';
      // An empty change first, so that the server's refusal leaves nothing in the vault.
      if (isNew) await api(socialRoutes.changeSocialAccount, { params, body: {} });
      const after = await api(socialRoutes.changeSocialAccount, { params, body: await links.save(account.id) });
      if (isNew || after.email !== account.email || after.vaultId !== account.vaultId) onChanged?.(after);
      return onChanged ? null : { title: 'Account Updated' };
    },
    'Failed to update the account',
  );

  return (
    <Dialog title={`Edit ${nameOf(account)}`} onClose={onClose} holdsInput>
      <form
        className="hf-stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (links.isValid) save.run(undefined, { onSuccess: onClose });
        }}
      >
        <LinkFields links={links} showsProblems={wasSubmitted} hasFailed={save.failure !== undefined} />
        {onChanged && (
          <p className="hf-muted hf-small">
            A change scans the account again. The issues of the old login or address count until a new one is checked.
          </p>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={save.isBusy}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
