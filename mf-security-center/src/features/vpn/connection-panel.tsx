import type { VpnConnection } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { Button, Panel, type Tone } from '@holdfast/ui';
import { formatTime } from '@holdfast/ui/controls';
import { Hourglass, type LucideIcon, ShieldAlert, ShieldCheck, ShieldOff, ShieldQuestion } from 'lucide-react';
import { Allowance } from './allowance.tsx';
import { isUsedUp, useDisconnect, type Vpn } from './use-vpn.ts';

export const TITLE = 'VPN connection';

function describe(vpn: Vpn): [title: string, tone: Tone, icon: LucideIcon, text: string] {
  const { connection, servers } = vpn;
  if (!connection) {
    const next = servers.length > 0 && !isUsedUp(vpn) ? ' Connect a device below to start.' : '';
    return ['Not connected', 'neutral', ShieldOff, `None of your traffic goes through the VPN.${next}`];
  }
  const { deviceName: device, serverLocation: server } = connection;
  switch (connection.connectionStatus) {
    case 'connected':
      return ['Connected', 'good', ShieldCheck, `${device} is connected through ${server}.`];
    case 'waiting':
      return ['Waiting for your device', 'accent', Hourglass, `Switch the tunnel on in WireGuard on ${device}.`];
    case 'silent':
      return [
        'Your device is not answering',
        'warning',
        ShieldAlert,
        `${server} has not heard lately from ${device}. It may be asleep, or its tunnel may be off.`,
      ];
    case 'unknown':
      return [
        'Not checked',
        'neutral',
        ShieldQuestion,
        `There is no recent word from ${server}, so ${device} may not be connected.`,
      ];
  }
}

function Facts({ connection }: { connection: VpnConnection }) {
  const { serverLocation, ipAddress, connectedAt, lastHandshakeAt, reportedAt, sent, received } = connection;
  const facts = {
    Server: `${serverLocation} · ${ipAddress}`,
    'Connected since': connectedAt ? formatTime(connectedAt) : 'Not yet',
    'Last heard from': lastHandshakeAt ? formatTime(lastHandshakeAt) : 'None',
    Traffic: `${formatBytes(received)} down · ${formatBytes(sent)} up`,
  };
  return (
    <>
      <dl className="vpn-facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="hf-muted hf-small">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {reportedAt && <p className="hf-muted hf-small">As of {formatTime(reportedAt)}.</p>}
    </>
  );
}

export function ConnectionPanel({ vpn }: { vpn: Vpn }) {
  const { connection } = vpn;
  const disconnect = useDisconnect();
  const [title, tone, Icon, text] = describe(vpn);
  const action = connection && (
    <Button
      loading={disconnect.isBusy}
      onClick={() => {
        disconnect.run(connection);
      }}
    >
      Disconnect
    </Button>
  );
  return (
    <Panel title={TITLE} actions={action}>
      <div className="hf-panel-body">
        <div className={`vpn-state hf-tone-${tone}`} role="status">
          <span className="vpn-state-icon">
            <Icon size={24} />
          </span>
          <div>
            <h3>{title}</h3>
            <p className="hf-muted">{text}</p>
          </div>
        </div>
        {connection && <Facts connection={connection} />}
      </div>
      <Allowance vpn={vpn} />
    </Panel>
  );
}
