import { Tooltip } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Copy, ExternalLink, Timer, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../shared/format.ts';
import { useItemActions } from './use-item-actions.ts';
import './table.css';

// React skips an element that it has seen before, and each keystroke of a search renders every row.
const SECRET_ICON = <Copy size={16} />;
const USERNAME_ICON = <UserRound size={16} />;
const CODE_ICON = <Timer size={16} />;
const SITE_ICON = <ExternalLink size={16} />;

interface ButtonProps {
  label: string;
  tooltip: string;
  icon: ReactElement;
  onClick: () => void;
}

function RowButton({ label, tooltip, icon, onClick }: ButtonProps) {
  return (
    <Tooltip title={tooltip}>
      <button type="button" className="vault-button" aria-label={label} onClick={onClick}>
        {icon}
      </button>
    </Tooltip>
  );
}

/** Copies a login's password, a card's number, or whatever else the item is kept for. */
export function CopyButton({ item }: { item: ItemSummary }) {
  const { secret } = useItemActions(item);
  if (!secret) return null;
  // Leaves "PIN" and "Wi-Fi" as they are.
  const what = secret.label.replace(/(?<![\w-])[A-Z][a-z]+(?![\w-])/g, (word) => word.toLowerCase());
  return (
    <RowButton label={`Copy ${what} for ${nameOf(item)}`} tooltip="Copy" icon={SECRET_ICON} onClick={secret.copy} />
  );
}

/** Each keeps its place in every row. A narrow row has room only for the secret. */
export function QuickActions({ item }: { item: ItemSummary }) {
  const { copyUsername, copyCode, site } = useItemActions(item);
  const name = nameOf(item);
  return (
    <>
      <span className="vault-slot vault-extra">
        {copyCode && (
          <RowButton
            label={`Copy one-time code for ${name}`}
            tooltip="Copy one-time code"
            icon={CODE_ICON}
            onClick={copyCode}
          />
        )}
      </span>
      <span className="vault-slot vault-extra">
        {copyUsername && (
          <RowButton
            label={`Copy username for ${name}`}
            tooltip="Copy username"
            icon={USERNAME_ICON}
            onClick={copyUsername}
          />
        )}
      </span>
      <span className="vault-slot">
        <CopyButton item={item} />
      </span>
      <span className="vault-slot vault-extra">
        {site && (
          <Tooltip title="Open site">
            <a
              className="vault-button"
              href={site}
              target="_blank"
              rel="noopener noreferrer"
              aria-label={`Open site for ${name}`}
            >
              {SITE_ICON}
            </a>
          </Tooltip>
        )}
      </span>
    </>
  );
}
