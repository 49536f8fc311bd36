import { planNeededFor, PLANS, type VpnServer } from '@holdfast/contracts';
import { errorMessage, hasCode, usePlatform } from '@holdfast/platform';
import { Button, Loading, Notice, Panel } from '@holdfast/ui';
import { useState } from 'react';
import { Upsell } from '../../shared/upsell.tsx';
import { ConnectDialog } from './connect-dialog.tsx';
import { ConnectionPanel, TITLE } from './connection-panel.tsx';
import { DevicesPanel } from './devices-panel.tsx';
import { ServersPanel } from './servers-panel.tsx';
import { useConnectedToast, useVpn, type Vpn } from './use-vpn.ts';
import './vpn.css';

const NO_ANSWER = 'Holdfast cannot be reached. If WireGuard’s tunnel is on here, switch it off and try again.';

/** The last status that the server sent may be out of date. */
const withUnknownStatus = (vpn: Vpn): Vpn => ({
  ...vpn,
  connection: vpn.connection && { ...vpn.connection, connectionStatus: 'unknown' },
});

function VpnPanels() {
  const { data, error, refetch, isFetching, failureCount } = useVpn();
  const [chosen, setChosen] = useState<VpnServer>();
  useConnectedToast(data?.connection);

  const retry = (
    <Button loading={isFetching} onClick={() => void refetch()}>
      Retry
    </Button>
  );
  const failure = error && (
    <Notice tone="danger" title="The VPN’s status could not be read" action={retry}>
      {hasCode(error, 'unreachable', 'cancelled') ? NO_ANSWER : errorMessage(error, 'Please try again.')}
    </Notice>
  );
  if (!data) {
    return (
      <Panel title={TITLE}>
        <div className="hf-panel-body">{failure ?? <Loading label="Loading the VPN…" />}</div>
      </Panel>
    );
  }
  const vpn = error || failureCount > 0 ? withUnknownStatus(data) : data;
  return (
    <div className="hf-page">
      {failure}
      <ConnectionPanel vpn={vpn} />
      <DevicesPanel vpn={vpn} />
      <ServersPanel vpn={vpn} onChoose={setChosen} />
      {chosen && (
        <ConnectDialog
          server={chosen}
          connection={vpn.connection}
          onClose={() => {
            setChosen(undefined);
          }}
        />
      )}
    </div>
  );
}

export function VpnTab() {
  if (usePlatform().can('vpn')) return <VpnPanels />;
  const { name, vpnGigabytesPerMonth } = PLANS[planNeededFor('vpn')];
  return (
    <Panel title={TITLE}>
      <Upsell feature="vpn">
        {`The VPN hides what you do online from the network that you are on, such as a café’s Wi-Fi. ${name} includes ${vpnGigabytesPerMonth} GB a month, and Complete has no limit.`}
      </Upsell>
    </Panel>
  );
}
