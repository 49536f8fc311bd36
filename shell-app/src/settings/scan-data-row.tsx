import { antivirusRoutes, forgetScanRoutes, vpnRoutes } from '@holdfast/contracts';
import { useAction, usePlatform, useRefreshScans } from '@holdfast/platform';
import { Notice, Row } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { ScanSearch } from 'lucide-react';
import { DialogButton } from '../account/dialog-button.tsx';

function ForgetDialog({ onClose }: { onClose: () => void }) {
  const { api, toast } = usePlatform();
  const refresh = useRefreshScans();
  const { run, isBusy, failure } = useAction();

  async function forget() {
    await Promise.all(
      [...Object.values(forgetScanRoutes), antivirusRoutes.forgetAntivirus, vpnRoutes.forgetVpn].map((route) =>
        api(route, {}),
      ),
    );
    toast({ title: 'Scan data deleted' });
    onClose();
    await refresh();
  }

  return (
    <ConfirmDialog
      title="Delete your scan data?"
      confirmLabel="Delete"
      danger
      busy={isBusy}
      onConfirm={() => void run(forget)}
      onClose={onClose}
    >
      <p>
        Every monitored item, email account, social account and file scan is removed, with its findings and alerts. So
        are your VPN devices, whose files stop working. Your vault and backups are not affected.
      </p>
      {failure && (
        <Notice tone="danger" title="Some of it may be left">
          {failure}
        </Notice>
      )}
    </ConfirmDialog>
  );
}

/** Here and not on the scans' own pages, which a lapsed plan closes. */
export function ScanDataRow() {
  return (
    <Row
      icon={<ScanSearch size={18} />}
      title="Scan data"
      actions={<DialogButton dialog={(close) => <ForgetDialog onClose={close} />}>Delete scan data</DialogButton>}
    >
      <p className="hf-muted">What you have had scanned, what was found, and your VPN devices.</p>
    </Row>
  );
}
