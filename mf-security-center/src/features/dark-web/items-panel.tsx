import { PLANS } from '@holdfast/contracts';
import { UpgradeButton, usePlatform } from '@holdfast/platform';
import { Bar, Button, EmptyState, Panel, Rows } from '@holdfast/ui';
import { Sources } from '@holdfast/ui/controls';
import { Plus, Radar } from 'lucide-react';
import { useState } from 'react';
import { AddDialog } from './add-dialog.tsx';
import { ItemRow } from './item-row.tsx';
import { NoSourceNotice } from './no-source-notice.tsx';
import type { Monitoring } from './use-monitoring.ts';
import { useScan } from './use-scan.ts';

export const TITLE = 'Monitored items';

export const howOften = (days: number) => (days === 1 ? 'every day' : days === 7 ? 'every week' : `every ${days} days`);

function Allowance({ used, limit, everyDays }: { used: number; limit: number; everyDays: number }) {
  const most = PLANS.complete.darkWeb?.items ?? 0;
  const canUpgrade = used >= limit && limit < most;
  return (
    <div className="monitoring-allowance">
      <Bar label="Allowance used" percent={Math.min(100, Math.round((100 * used) / limit))} tone="accent" />
      <p className="hf-muted">
        {used} of {limit} items used, scanned {howOften(everyDays)}.{used >= limit && ' To add another, remove one'}
        {canUpgrade && ` or upgrade to Complete for ${most}`}
        {used >= limit && '.'}
      </p>
      {canUpgrade && (
        <div>
          <UpgradeButton plan="complete" />
        </div>
      )}
    </div>
  );
}

export function ItemsPanel({ monitoring }: { monitoring: Monitoring }) {
  const { items, sources } = monitoring;
  const { items: limit = 0, everyDays = 0 } = PLANS[usePlatform().user.subscriptionPlan].darkWeb ?? {};
  const [isAdding, setAdding] = useState(false);
  const scan = useScan();

  const actions = (
    <>
      {items.length > 0 && (
        <Button
          icon={<Radar size={16} />}
          loading={scan.isBusy}
          onClick={() => {
            scan.run(null);
          }}
        >
          Scan Now
        </Button>
      )}
      <Button
        type="primary"
        icon={<Plus size={16} />}
        disabled={items.length >= limit}
        onClick={() => {
          setAdding(true);
        }}
      >
        Add Item
      </Button>
    </>
  );
  return (
    <Panel title={TITLE} actions={actions}>
      <div className="hf-panel-body">
        <Allowance used={items.length} limit={limit} everyDays={everyDays} />
        {sources.length === 0 && <NoSourceNotice />}
      </div>
      {items.length === 0 ? (
        <EmptyState icon={<Radar />}>
          <h3>Nothing is monitored yet</h3>
          <p className="hf-muted">
            Add an email address, username or phone number to get an alert when it turns up in a known data breach.
          </p>
        </EmptyState>
      ) : (
        <div className="monitoring-items">
          <Rows>
            {items.map((item, index) => (
              <ItemRow
                key={item.id}
                item={item}
                canScan={index < limit && sources.some(({ types }) => types.includes(item.dataType))}
              />
            ))}
          </Rows>
        </div>
      )}
      {sources.length > 0 && (
        <p className="monitoring-credit hf-muted hf-small">
          Sources: <Sources sources={sources} />. Only known breaches can be found.
        </p>
      )}
      {isAdding && (
        <AddDialog
          monitoring={monitoring}
          onClose={() => {
            setAdding(false);
          }}
        />
      )}
    </Panel>
  );
}
