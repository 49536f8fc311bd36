import { useCopy, usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dropdown, IconButton } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Copy, Ellipsis, Hourglass, Pencil, Star, Timer, Trash2 } from 'lucide-react';
import { nameOf } from '../format.ts';
import type { OpenDialog } from '../item/dialogs.tsx';
import { useAttempt } from '../use-attempt.ts';

export function CopyButton({ item }: { item: ItemSummary }) {
  const { copyPassword } = useCopy();
  if (!item.hasPassword) return null;
  return (
    <IconButton
      label={`Copy password for ${nameOf(item)}`}
      tooltip="Copy"
      icon={<Copy size={17} />}
      onClick={() => {
        copyPassword(item.id);
      }}
    />
  );
}

export function RowMenu({ item, onDialog }: { item: ItemSummary; onDialog: (dialog: OpenDialog) => void }) {
  const { vault, can } = usePlatform();
  const { copyPassword, copyCode } = useCopy();
  const attempt = useAttempt();
  const { id, favorite } = item;
  const isWritable = item.damage === null;
  const show = (kind: 'edit' | 'temporary' | 'delete') => () => {
    onDialog({ kind, id });
  };

  const actions = [
    [item.hasPassword, 'Copy Password', Copy, copyPassword],
    [item.hasTotp && !item.isTotpBroken, 'Copy One-Time Code', Timer, copyCode],
    [isWritable, 'Edit', Pencil, show('edit')],
    [isWritable && item.type === 'login', 'Generate Temporary Password', Hourglass, show('temporary')],
    [
      isWritable && can('edit'),
      favorite ? 'Remove from Favorites' : 'Add to Favorites',
      Star,
      () => void attempt(vault.update(id, { favorite: !favorite })),
    ],
    [isWritable, 'Delete', Trash2, show('delete')],
  ] as const;
  const items = actions
    .filter(([isOffered]) => isOffered)
    .map(([, label, Icon, act]) => ({
      key: label,
      label,
      icon: <Icon size={16} />,
      onClick: () => {
        act(id);
      },
    }));

  return (
    <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus destroyOnHidden>
      <Button
        type="text"
        aria-label={`Actions for ${nameOf(item)}`}
        aria-haspopup="menu"
        icon={<Ellipsis size={18} />}
      />
    </Dropdown>
  );
}
