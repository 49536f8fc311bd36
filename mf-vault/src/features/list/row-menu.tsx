import { useAction, usePlatform } from '@holdfast/platform';
import { Dropdown } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import {
  Copy,
  Ellipsis,
  ExternalLink,
  FolderInput,
  Hourglass,
  type LucideIcon,
  Pencil,
  SquareCheck,
  Star,
  Timer,
  Trash2,
  UserRound,
  UserRoundPlus,
} from 'lucide-react';
import { useRef, useState } from 'react';
import { QUICK_EDIT } from '../../shared/edit-options.ts';
import { nameOf } from '../../shared/format.ts';
import type { OpenDialog } from '../item/dialogs.tsx';
import { targetsFor } from '../vaults/move-dialog.tsx';
import { isOwn, isViewOnly, isWritable, useNeedsPlan, useVaults } from '../vaults/use-vaults.ts';
import { useItemActions } from './use-item-actions.ts';

const MENU_ICON = <Ellipsis size={18} />;
/** From the middle of a phone's screen the menu fits neither above its row nor below. */
const SHIFT_INTO_VIEW = { overflow: { adjustX: true, adjustY: true, shiftY: true } };

interface MenuProps {
  item: ItemSummary;
  onDialog: (dialog: OpenDialog) => void;
  onSelect: (id: string) => void;
}

/** An action that the item does not offer has no function. */
type Action = [label: string, icon: LucideIcon, act: (() => void) | false | undefined];

function OpenMenu({ item, onDialog, onSelect, onClose }: MenuProps & { onClose: () => void }) {
  const { items } = usePlatform();
  const needsPlan = useNeedsPlan()(item.vault);
  const { secret, copyUsername, copyCode, site } = useItemActions(item);
  const { run } = useAction(QUICK_EDIT);
  const { id, favorite } = item;
  const [isSound, canChange] = [item.damage === null, isWritable(item)];
  const vaults = useVaults();
  const show = (kind: 'edit' | 'temporary' | 'move' | 'share' | 'delete') => () => {
    onDialog({ kind, id });
  };
  const toggleFavorite = () => void run(() => items.update(id, { favorite: !favorite }));
  const select = () => {
    onSelect(id);
  };

  const actions: Action[] = [
    ['Copy Username', UserRound, copyUsername],
    [`Copy ${secret?.label ?? ''}`, Copy, secret?.copy],
    ['Copy One-Time Code', Timer, copyCode],
    ['Open site', ExternalLink, site !== null && (() => void open(site, '_blank', 'noopener,noreferrer'))],
    ['Edit', Pencil, canChange && show('edit')],
    ['Generate Temporary Password', Hourglass, canChange && isOwn(item) && item.type === 'login' && show('temporary')],
    [favorite ? 'Remove from Favorites' : 'Add to Favorites', Star, canChange && !needsPlan && toggleFavorite],
    ['Share…', UserRoundPlus, canChange && show('share')],
    [
      isViewOnly(item) ? 'Copy to…' : 'Move or Copy…',
      FolderInput,
      isSound && targetsFor(vaults, [item.vault]).length > 0 && show('move'),
    ],
    ['Select', SquareCheck, isSound && select],
    ['Delete', Trash2, canChange && show('delete')],
  ];
  const entries = actions.flatMap(([label, Icon, act]) =>
    act ? { key: label, label, icon: <Icon size={16} />, onClick: act } : [],
  );

  return (
    <Dropdown
      open
      onOpenChange={onClose}
      menu={{ items: entries }}
      trigger={['click']}
      placement="bottomRight"
      rootClassName="vault-row-menu"
      align={SHIFT_INTO_VIEW}
      autoFocus
    >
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
