import { useAction, useCopy, usePlatform } from '@holdfast/platform';
import { Dropdown, Tooltip } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Copy, Ellipsis, Hourglass, Pencil, Star, Timer, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { nameOf } from '../../shared/format.ts';
import type { OpenDialog } from '../item/dialogs.tsx';
import { QUICK_EDIT } from '../../shared/edit-options.ts';

// React skips an element that it has seen before, and each keystroke of a search renders every row.
const COPY_ICON = <Copy size={17} />;
const MENU_ICON = <Ellipsis size={18} />;

export function CopyButton({ item }: { item: ItemSummary }) {
  const { copyPassword } = useCopy();
  if (!item.hasPassword) return null;
  return (
    <Tooltip title="Copy">
      <button
        type="button"
        className="vault-button"
        aria-label={`Copy password for ${nameOf(item)}`}
        onClick={() => {
          copyPassword(item.id);
        }}
      >
        {COPY_ICON}
      </button>
    </Tooltip>
  );
}

interface MenuProps {
  item: ItemSummary;
  onDialog: (dialog: OpenDialog) => void;
}

function OpenMenu({ item, onDialog, onClose }: MenuProps & { onClose: () => void }) {
  const { vault, can } = usePlatform();
  const { copyPassword, copyCode } = useCopy();
  const { run } = useAction(QUICK_EDIT);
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
      () => void run(() => vault.update(id, { favorite: !favorite })),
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
    <Dropdown open onOpenChange={onClose} menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
      <span className="vault-menu-anchor" />
    </Dropdown>
  );
}

/** The menu is made only when it opens, since each keystroke of a search draws a screen of rows. */
export function RowMenu(props: MenuProps) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <span className="vault-menu">
      <button
        ref={button}
        type="button"
        className="vault-button"
        aria-label={`Actions for ${nameOf(props.item)}`}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => {
          setOpen(!isOpen);
        }}
      >
        {MENU_ICON}
      </button>
      {isOpen && (
        <OpenMenu
          {...props}
          onClose={() => {
            setOpen(false);
            button.current?.focus({ preventScroll: true });
          }}
        />
      )}
    </span>
  );
}
