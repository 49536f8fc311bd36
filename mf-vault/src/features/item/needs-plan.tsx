import { planNeededFor } from '@holdfast/contracts';
import { UpgradeButton } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useSearchParams } from '@holdfast/ui/router';
import { type ReactNode, useState } from 'react';
import { useVaults, useVaultsOf } from '../vaults/use-vaults.ts';

export function NeedsPlan({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="You have no plan" onClose={onClose}>
      <p>Adding and editing need a plan. You can always open, copy and delete what is in your vault.</p>
      <DialogActions>
        <Button onClick={onClose}>Not now</Button>
        <UpgradeButton type="primary" plan={planNeededFor('edit')} />
      </DialogActions>
    </Dialog>
  );
}

interface Props {
  /** The item to edit. With none, one is being added. */
  id: string | undefined;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Opens an editor, for a user with no plan, in a shared vault or on a draft only. A new item needs that vault to be the
 * one that is listed, so that nothing private is shared because there was nowhere else to save it.
 */
export function SharedOnly({ id, onClose, children }: Props) {
  const [query] = useSearchParams();
  const [vaults, sources] = [useVaults(), useVaultsOf(id ? [id] : [])];
  // It stays open, so that a member who is removed meanwhile can still save what they typed.
  const [isOpen, setOpen] = useState(!id && !!query.get('add'));
  if (isOpen) return children;
  if (!vaults || !sources) return null;
  const isShared = id
    ? sources.every((vault) => vault.isShared)
    : vaults.some((vault) => vault.id === query.get('vault') && vault.isShared && vault.canEdit);
  if (!isShared) return <NeedsPlan onClose={onClose} />;
  setOpen(true);
  return null;
}
