import { type SocialAccount, socialRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { useAction } from '../use-action.ts';
import { nameOf } from '../words.ts';
import { LinkFields } from './link-fields.tsx';
import { useLinks } from './use-links.ts';

interface Props {
  account: SocialAccount;
  /** Scans it again, since a change drops what was found of the old login or address. */
  onChanged: ((account: SocialAccount) => void) | undefined;
  onClose: () => void;
}

export function EditDialog({ account, onChanged, onClose }: Props) {
  const { api } = usePlatform();
  const [wasSubmitted, setSubmitted] = useState(false);
  const links = useLinks({ platform: account.platform, handle: account.username, current: account });
  const save = useAction(
    async () => {
      const after = await api(socialRoutes.changeSocialAccount, {
        params: { id: account.id },
        body: await links.save(),
      });
      if (after.email !== account.email || after.vaultId !== account.vaultId) onChanged?.(after);
      return onChanged ? null : { title: 'Account Updated' };
    },
    { title: 'Update Failed', description: 'Failed to update the account' },
  );

  return (
    <Dialog title={`Edit ${nameOf(account)}`} onClose={onClose} holdsInput>
      <form
        className="hf-stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (links.isValid && !save.isPending) save.mutate(undefined, { onSuccess: onClose });
        }}
      >
        <LinkFields links={links} showsProblems={wasSubmitted} />
        {onChanged && (
          <p className="hf-muted hf-small">
            A change drops the issues of the old login or address, and scans the account again.
          </p>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={save.isPending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
