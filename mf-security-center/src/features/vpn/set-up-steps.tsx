import type { VpnConnection } from '@holdfast/contracts';
import { download } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { OutsideLink, QrCode } from '@holdfast/ui/controls';
import { DialogActions } from '@holdfast/ui/overlays';
import { Download } from 'lucide-react';
import type { DeviceFile } from './device-file.ts';

interface Props {
  file: DeviceFile;
  /** Undefined if the connection has been ended elsewhere. */
  status: VpnConnection['connectionStatus'] | undefined;
  onClose: () => void;
}

function save({ name, text }: DeviceFile): void {
  // As text/plain, phones would add ".txt", which the apps refuse.
  download(name, new Blob([text], { type: 'application/octet-stream' }));
}

function Progress({ status }: Pick<Props, 'status'>) {
  if (status === 'connected') {
    return (
      <Notice tone="good" title="Connected">
        Your device has reached the VPN.
      </Notice>
    );
  }
  const title = status === 'unknown' ? 'Not checked' : status ? 'Waiting for your device' : 'Not connected';
  return (
    <Notice tone="neutral" title={title}>
      Keep the code and the file to yourself. They cannot be shown again once you close this.
    </Notice>
  );
}

export function SetUpSteps({ file, status, onClose }: Props) {
  return (
    <>
      <div className="vpn-set-up">
        <QrCode text={file.text} label="QR code for the WireGuard app" size={231} />
        <ol className="vpn-steps">
          <li>
            Install the official <OutsideLink url="https://www.wireguard.com/install/">WireGuard app</OutsideLink>.
          </li>
          <li>In it, add a tunnel: scan this code, or import the file.</li>
          <li>Switch the tunnel on.</li>
        </ol>
      </div>
      <Progress status={status} />
      <DialogActions>
        <Button
          autoFocus
          type={status === 'connected' ? 'default' : 'primary'}
          icon={<Download size={16} />}
          onClick={() => {
            save(file);
          }}
        >
          Download File
        </Button>
        <Button type={status === 'connected' ? 'primary' : 'default'} onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}
