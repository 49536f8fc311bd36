import { Choice, Field, Notice } from '@holdfast/ui';
import { useSearchParams } from '@holdfast/ui/router';
import type { OpenItem } from '@holdfast/vault-core/items';
import { useState } from 'react';
import { type ListedVault, useNeedsPlan } from '../vaults/use-vaults.ts';

/** Where the editor saves. A new item starts in the vault that is listed. */
export function useVaultChoice(
  vaults: ListedVault[],
  base: OpenItem | undefined,
  restored: { vaultId?: string } | undefined,
) {
  const listedId = useSearchParams()[0].get('vault');
  const [chosenId, choose] = useState(restored ? restored.vaultId : listedId);
  const editable = vaults.filter(({ canEdit }) => canEdit);
  const vault = editable.find(({ id }) => id === (base ? base.vaultId : chosenId));
  return {
    editable,
    choose,
    /** Undefined for the user's own vault. */
    shared: vault?.isOwn ? undefined : vault,
    /** The user has been removed from the item's vault, or may only view it. */
    isLockedOut: base?.vaultId !== undefined && vaults.length > 0 && !vault,
  };
}

export function VaultChoice({ choice, isNew }: { choice: ReturnType<typeof useVaultChoice>; isNew: boolean }) {
  const { editable, choose, shared, isLockedOut } = choice;
  const needsPlan = useNeedsPlan();
  if (isLockedOut)
    return (
      <Notice tone="warning">You can no longer change this item. Saving puts your version in your own vault.</Notice>
    );
  if (!isNew) {
    return (
      shared && (
        <p className="hf-muted vault-wrap">
          Everyone in <bdi>{shared.name}</bdi> will see your changes.
        </p>
      )
    );
  }
  if (editable.length < 2) return null;
  const offered = editable.filter((vault) => !shared || !needsPlan(vault));
  return (
    <Field label="Vault">
      {({ id }) => (
        <Choice
          id={id}
          label="Vault"
          value={(shared ?? editable[0])?.id ?? ''}
          options={offered.map((vault) => [vault.id, vault.isOwn ? vault.name : `${vault.name} (shared)`])}
          onChange={choose}
        />
      )}
    </Field>
  );
}
