import type { VpnServer } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { Button, EmptyState, Panel, Row, Rows } from '@holdfast/ui';
import { ServerOff } from 'lucide-react';
import { CommandLine } from '../../shared/command-line.tsx';
import { isUsedUp, type Vpn } from './use-vpn.ts';

function NoServers() {
  // A node on another host takes only an https address.
  const serverUrl = location.protocol === 'https:' ? location.origin : 'https://YOUR_SERVER';
  return (
    <EmptyState icon={<ServerOff />}>
      <h3>No VPN server is running</h3>
      <p className="hf-muted">The VPN needs a server to carry your traffic. Whoever runs this Holdfast can add one.</p>
      <details className="vpn-operator">
        <summary>Steps for the operator</summary>
        <ol className="vpn-steps">
          <li>
            Issue a token where Holdfast runs:
            <CommandLine args="nodes add --location NAME --country XX --address IP --dns IP > token" isPiped />
          </li>
          <li>
            Copy it to a Linux host that has WireGuard and nftables, and run as root:
            <CommandLine args={`vpn-node ${serverUrl} --token-file token`} />
          </li>
        </ol>
        <p className="hf-muted">The file docs/operator/vpn-nodes.md has the details.</p>
      </details>
    </EmptyState>
  );
}

function describeLatency(latency: number | null): string {
  if (latency === null) return 'Latency not measured';
  return `${latency < 1 ? 'Under 1' : Math.round(latency)} ms to the Holdfast server`;
}

export function ServersPanel({ vpn, onChoose }: { vpn: Vpn; onChoose: (server: VpnServer) => void }) {
  if (vpn.servers.length === 0) {
    return (
      <Panel title="VPN servers">
        <NoServers />
      </Panel>
    );
  }
  return (
    <Panel title="VPN servers">
      <Rows>
        {vpn.servers.map((server) => {
          const { id, location, countryCode, ipAddress, port, protocol, bandwidth, latency } = server;
          const connect = (
            <Button
              type={vpn.devices.length === 0 ? 'primary' : 'default'}
              aria-label={`Connect a new device to ${location}`}
              disabled={isUsedUp(vpn)}
              onClick={() => {
                onChoose(server);
              }}
            >
              {vpn.devices.some(({ serverId }) => serverId === id) ? 'Connect a New Device' : 'Connect'}
            </Button>
          );
          return (
            <Row key={id} title={location} icon={<b className="vpn-country">{countryCode}</b>} actions={connect}>
              <p className="hf-muted">
                {describeLatency(latency)}
                {bandwidth !== null && ` · ${formatNumber(bandwidth)}\u00a0Mbps`}
              </p>
              <p className="hf-muted hf-small">
                {protocol} · {ipAddress} · port {port}
              </p>
            </Row>
          );
        })}
      </Rows>
      <p className="vpn-foot hf-muted hf-small">Speeds are a guide, and were not measured from your device.</p>
    </Panel>
  );
}
