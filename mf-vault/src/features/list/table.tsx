import type { ItemSummary } from '@holdfast/vault-core/items';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime, nameOf, nounFor } from '../../shared/format.ts';
import { SiteIcon } from '../item/site-icon.tsx';
import { StatusBadges } from '../item/status-badges.tsx';
import '../../shared/vault.css';

export const ROW_HEIGHT = 64;

const COLUMNS = ['Site', 'Username', 'Status', 'Last Updated', 'Actions'];

export interface RowOptions {
  onOpen?: (item: ItemSummary) => void;
  selection?: { has: (id: string) => boolean; toggle: (id: string) => void };
  actions: (item: ItemSummary) => ReactNode;
}

/** Plain elements, because antd's table takes twice as long to draw on each keystroke of a search. */
export function Table({ label, total, children }: { label: string; total: number; children: ReactNode }) {
  return (
    <div className="vault-table" role="table" aria-label={label} aria-rowcount={total + 1}>
      <div className="vault-row vault-head" role="row" aria-rowindex={1}>
        {COLUMNS.map((column) => (
          <div key={column} role="columnheader">
            {column}
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}

interface RowProps extends RowOptions {
  item: ItemSummary;
  index: number;
  isHighlighted?: boolean;
}

export function Row({ item, index, isHighlighted, onOpen, selection, actions }: RowProps) {
  const kind =
    item.type === 'login' ? item.siteUrl?.replace(/^https:\/\/|\/$/g, '') : item.isReadable && nounFor(item.type);
  const caption = [kind, ...item.tags.map((tag) => `#${tag}`)].filter(Boolean).join(' · ');
  const site = (
    <>
      <span className="hf-clip vault-name">
        {nameOf(item)}
        {item.favorite && <Star size={13} fill="currentColor" role="img" aria-label="Favorite" />}
      </span>
      {caption && <span className="hf-clip hf-muted vault-url">{caption}</span>}
    </>
  );
  return (
    <div className="vault-row" role="row" aria-rowindex={index + 2} aria-current={isHighlighted}>
      <div role="cell" className="vault-site">
        {selection && (
          <input
            type="checkbox"
            className="vault-tick"
            aria-label={`Select ${nameOf(item)}`}
            disabled={item.damage !== null}
            checked={selection.has(item.id)}
            onChange={() => {
              selection.toggle(item.id);
            }}
          />
        )}
        <SiteIcon item={item} />
        {onOpen && item.isReadable ? (
          <button
            type="button"
            className="vault-title"
            aria-label={`Open ${nameOf(item)}`}
            onClick={() => {
              onOpen(item);
            }}
          >
            {site}
          </button>
        ) : (
          <span className="vault-title">{site}</span>
        )}
      </div>
      <div role="cell" className="hf-clip vault-username">
        {item.username}
      </div>
      <div role="cell" className="vault-status">
        <StatusBadges item={item} />
      </div>
      <div role="cell" className="hf-muted vault-time">
        {formatTime(item.lastUpdated)}
      </div>
      <div role="cell" className="vault-actions">
        {item.isReadable && actions(item)}
      </div>
    </div>
  );
}
