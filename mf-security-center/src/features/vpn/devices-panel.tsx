import { type VpnDevice, vpnRoutes } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { Badge, Button, Panel, Row, Rows } from '@holdfast/ui';
import { formatTime } from '@holdfast/ui/controls';
import { MonitorSmartphone } from 'lucide-react';
import { RemoveButton } from '../../shared/remove-button.tsx';
import { isUsedUp, useReconnect, type Vpn } from './use-vpn.ts';

function DeviceRow({ device, vpn }: { device: VpnDevice; vpn: Vpn }) {
  const { id, name, serverLocation, serverState, createdAt } = device;
  const reconnect = useReconnect(device);
  const remove = useScanAction('Failed to Remove Device', async (api) => {
    await api(vpnRoutes.removeVpnDevice, { params: { id } });
    return { title: 'Device Removed', description: `Delete the tunnel from WireGuard on ${name} too.` };
  });
  const isActive = vpn.connection?.deviceId === id;
  const verb = vpn.connection ? 'Switch to' : 'Reconnect';

  const badges = (
    <>
      {isActive && <Badge tone="accent">In use</Badge>}
      {serverState !== 'live' && <Badge>{serverState === 'revoked' ? 'Server removed' : 'Server offline'}</Badge>}
    </>
  );
  const actions = (
    <>
      {!isActive && serverState === 'live' && (
        <Button
          aria-label={`${verb} ${name}`}
          disabled={isUsedUp(vpn)}
          loading={reconnect.isBusy}
          onClick={() => {
            reconnect.run();
          }}
        >
          {vpn.connection ? 'Switch' : 'Reconnect'}
        </Button>
      )}
      <RemoveButton name={name} question="Remove this device?" remove={remove}>
        <p className="vpn-wrap">
          The file on <strong>{name}</strong> will stop working{isActive && ', and its connection will end'}. You can
          set the device up again with a new one.
        </p>
      </RemoveButton>
    </>
  );
  return (
    <Row title={name} icon={<MonitorSmartphone size={18} />} badges={badges} actions={actions}>
      <p className="hf-muted">
        {serverLocation} · Set up {formatTime(createdAt)}
      </p>
    </Row>
  );
}

export function DevicesPanel({ vpn }: { vpn: Vpn }) {
  if (vpn.devices.length === 0) return null;
  return (
    <Panel title="Your VPN devices">
      <div className="vpn-devices">
        <Rows>
          {vpn.devices.map((device) => (
            <DeviceRow key={device.id} device={device} vpn={vpn} />
          ))}
        </Rows>
      </div>
      <p className="vpn-foot hf-muted hf-small">One device is connected at a time.</p>
    </Panel>
  );
}
