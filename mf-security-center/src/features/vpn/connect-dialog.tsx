import { labelSchema, type VpnConnection, vpnRoutes, type VpnServer } from '@holdfast/contracts';
import { Button, Field, Input, Notice, Why } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { type SyntheticEvent, useState } from 'react';
import { type DeviceFile, type KeyPair, makeKeyPair, writeDeviceFile } from './device-file.ts';
import { SetUpSteps } from './set-up-steps.tsx';
import { useConnect } from './use-vpn.ts';

interface Props {
  server: VpnServer;
  connection: VpnConnection | null;
  onClose: () => void;
}

/** The private key lives in this component's state and nowhere else, so closing it or locking forgets the key. */
export function ConnectDialog({ server, connection, onClose }: Props) {
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  // One pair for all tries, so that a lost answer leaves no second device behind.
  const [keys, setKeys] = useState<KeyPair>();
  const [made, setMade] = useState<{ file: DeviceFile; deviceId: string }>();
  const connect = useConnect(async (api) => {
    const pair = keys ?? (await makeKeyPair());
    setKeys(pair);
    const { tunnel, deviceId } = await api(vpnRoutes.connectVpn, {
      body: { metadata: { serverId: server.id }, device: { name, publicKey: pair.publicKey } },
    });
    setMade({ file: writeDeviceFile(pair.privateKey, tunnel, server.countryCode), deviceId });
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const fieldError = labelSchema.safeParse(name).error?.issues[0]?.message;
    setError(fieldError);
    if (!fieldError) connect.run();
  }

  return (
    <Dialog
      title={<span className="vpn-wrap">Connect to {server.location}</span>}
      onClose={onClose}
      holdsInput
      closeWarning={made && 'This device’s code and file cannot be shown again.'}
    >
      {made && !connect.isBusy ? (
        <SetUpSteps
          file={made.file}
          status={connection?.deviceId === made.deviceId ? connection.connectionStatus : undefined}
          onClose={onClose}
        />
      ) : (
        <form className="hf-stack" noValidate onSubmit={submit}>
          <Field label="Device name" error={error}>
            {(control) => (
              <Input
                {...control}
                autoFocus
                placeholder="My phone"
                maxLength={100}
                value={name}
                onChange={({ target }) => {
                  setName(target.value);
                }}
              />
            )}
          </Field>
          <Notice tone="neutral">
            <p>
              The VPN server can see your IP address and where your traffic goes. The name service at {server.dns} sees
              which sites you look up.
            </p>
            <Why label="What does Holdfast keep?">
              The device’s name, its public key and how much data it uses. Its private key is made in this browser and
              never sent.
            </Why>
          </Notice>
          {connection && !made && (
            <p className="hf-muted vpn-wrap">
              This disconnects {connection.deviceName}: one device connects at a time.
            </p>
          )}
          <DialogActions>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="primary" htmlType="submit" loading={connect.isBusy}>
              Connect
            </Button>
          </DialogActions>
        </form>
      )}
    </Dialog>
  );
}
