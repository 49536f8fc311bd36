import { Button } from '@holdfast/ui';
import type { ItemSummary } from '@holdfast/vault-core';
import { Copy, ExternalLink, PanelRight } from 'lucide-react';
import { actionsOf, type Intent, SHORTCUTS } from './actions.ts';
import { nameOf } from './rows.ts';

const ICONS = { copy: Copy, site: ExternalLink, item: PanelRight };

export function ActionBar({ item, onAct }: { item: ItemSummary; onAct: (intent: Intent) => void }) {
  return (
    <div className="palette-actions" role="group" aria-label={`Actions for ${nameOf(item)}`}>
      {[...actionsOf(item)].map(([intent, { kind, label }]) => {
        const Icon = ICONS[kind];
        return (
          <Button
            key={intent}
            type="text"
            aria-label={kind === 'copy' ? `Copy ${label}` : label}
            aria-keyshortcuts={SHORTCUTS[intent]}
            data-keys={SHORTCUTS[intent].replace('Control', 'Ctrl').replace('+Enter', ' ↵')}
            onClick={() => {
              onAct(intent);
            }}
          >
            <Icon size={16} />
            {label}
          </Button>
        );
      })}
    </div>
  );
}
