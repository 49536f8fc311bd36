import { Button } from '@holdfast/ui';
import { Dropdown, IconButton } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Copy, Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { nameOf } from '../format.ts';
import type { OpenDialog } from '../item/dialogs.tsx';
import { useCopy } from '../item/use-copy.ts';

export function CopyButton({ item }: { item: ItemSummary }) {
  const { copyPassword } = useCopy();
  return (
    <IconButton
      label={`Copy password for ${nameOf(item)}`}
      tooltip="Copy"
      icon={<Copy size={17} />}
      disabled={!item.hasPassword}
      onClick={() => {
        copyPassword(item.id);
      }}
    />
  );
}

export function RowMenu({ item, onDialog }: { item: ItemSummary; onDialog: (dialog: OpenDialog) => void }) {
  const { copyPassword } = useCopy();
  const { id, hasPassword } = item;
  const disabled = item.damage !== null;
  const items = [
    { key: 'copy', label: 'Copy Password', icon: <Copy size={16} />, disabled: !hasPassword },
    { key: 'edit', label: 'Edit', icon: <Pencil size={16} />, disabled },
    { key: 'delete', label: 'Delete', icon: <Trash2 size={16} />, disabled },
  ];

  function onClick({ key }: { key: string }) {
    if (key === 'edit' || key === 'delete') onDialog({ kind: key, id });
    else copyPassword(id);
  }

  return (
    <Dropdown menu={{ items, onClick }} trigger={['click']} placement="bottomRight" autoFocus destroyOnHidden>
      <Button
        type="text"
        aria-label={`Actions for ${nameOf(item)}`}
        aria-haspopup="menu"
        icon={<Ellipsis size={18} />}
      />
    </Dropdown>
  );
}
