import { darkWebRoutes, type MonitoredItem } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { Badge, Button, Row, type Tone } from '@holdfast/ui';
import { CheckList, ScanStatus } from '@holdfast/ui/controls';
import { AtSign, Mail, Phone } from 'lucide-react';
import { RemoveButton } from '../../shared/remove-button.tsx';
import { useScan } from './use-scan.ts';

const ICONS = { email: Mail, username: AtSign, phone: Phone };

/** An item that is not checked has no badge here, since its check has one. */
const BADGES: Partial<Record<MonitoredItem['status'], [string, Tone]>> = {
  breached: ['Breached', 'danger'],
  dealt_with: ['Dealt with', 'neutral'],
  clear: ['No breach found', 'good'],
  unconfirmed: ['Awaiting confirmation', 'accent'],
};

const AWAITING_APPROVAL: [string, Tone] = ['Awaiting approval', 'accent'];

function RemoveItemButton({ item: { id, monitoredData } }: { item: MonitoredItem }) {
  const remove = useScanAction('Failed to Remove Item', async (api) => {
    await api(darkWebRoutes.removeMonitored, { params: { id } });
    return { title: 'Item Removed', description: `${monitoredData} is no longer monitored.` };
  });
  return (
    <RemoveButton name={monitoredData} question="Stop monitoring this item?" remove={remove}>
      <p className="monitoring-wrap">
        <strong>{monitoredData}</strong> will no longer be scanned here. Its breaches and their alerts go with it.
      </p>
    </RemoveButton>
  );
}

/** `canScan` is false where no source or plan covers it, so that Retry would be of no use. */
export function ItemRow({ item, canScan }: { item: MonitoredItem; canScan: boolean }) {
  const { id, monitoredData, dataType, status, awaitsConfirmation, approval, checks, scan } = item;
  const retry = useScan();
  const resend = useScanAction('Failed to Send Link', async (api) => {
    await api(darkWebRoutes.resendConfirmation, { body: { address: monitoredData } });
    return { title: 'New Link Requested', description: `Look for it at ${monitoredData}. Older links no longer work.` };
  });
  const Icon = ICONS[dataType];
  const badge = status === 'unconfirmed' && approval ? AWAITING_APPROVAL : BADGES[status];
  const hasFailed = !approval && scan.state === 'idle' && checks.some(({ reason }) => reason !== null);

  const actions = (
    <>
      {awaitsConfirmation ? (
        <Button
          loading={resend.isBusy}
          onClick={() => {
            resend.run();
          }}
        >
          Resend Link
        </Button>
      ) : (
        canScan &&
        (hasFailed || retry.isBusy) && (
          <Button
            loading={retry.isBusy}
            onClick={() => {
              retry.run(id);
            }}
          >
            Retry
          </Button>
        )
      )}
      <RemoveItemButton item={item} />
    </>
  );
  return (
    <Row
      title={monitoredData}
      icon={<Icon size={18} />}
      badges={badge && <Badge tone={badge[1]}>{badge[0]}</Badge>}
      actions={actions}
    >
      <CheckList checks={checks} />
      <ScanStatus scan={scan} />
    </Row>
  );
}
