import { deviceRoutes, labelSchema, type ListedDevice, planNeededFor, PLANS } from '@holdfast/contracts';
import { useAction, UpgradeButton, usePlatform } from '@holdfast/platform';
import { Badge, Button, Field, Input, Notice, Panel, Row, Rows } from '@holdfast/ui';
import { ConfirmDialog, Dialog } from '@holdfast/ui/overlays';
import { useNavigate } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock, type LucideIcon, Monitor, Puzzle, Smartphone, SquareTerminal } from 'lucide-react';
import * as z from 'zod';
import { DialogButton } from '../account/dialog-button.tsx';
import { FormActions } from '../account/form-actions.tsx';
import { formatTime } from '../dates.ts';
import { WhatADeviceKeeps } from '../offline/what-a-device-keeps.tsx';
import { ACCOUNT_QUERY_KEY, refreshAccount } from '../session/user.ts';
import { useForm } from '../use-form.ts';
import { QueryResult } from './query-result.tsx';

interface DialogProps {
  device: ListedDevice;
  onClose: () => void;
}

const ICONS: Partial<Record<string, LucideIcon>> = {
  mobile: Smartphone,
  command: SquareTerminal,
  extension: Puzzle,
  schedule: CalendarClock,
};

const STILL_OPEN = 'Your master password would let it sign in again.';

function removalText({ deviceType, isActive }: ListedDevice) {
  if (deviceType === 'schedule')
    return { verb: 'Revoke', done: 'Credential revoked', effect: 'Backups and scans that use it stop at once.' };
  if (!isActive) return { verb: 'Forget', done: 'Device forgotten', effect: `It is signed out already. ${STILL_OPEN}` };
  const effect =
    deviceType === 'command'
      ? 'It is signed out at once, and holds no copy of your vault.'
      : 'If it has Holdfast open and can reach the server, it locks within a minute and can no longer be unlocked offline. Otherwise it does so when it next connects.';
  return { verb: 'Sign out', done: 'Device signed out', effect: `${effect} ${STILL_OPEN}` };
}

/** What tells two devices of the same name apart. */
function DeviceActivity({ device: { deviceType, createdAt, lastSeen, lastAddress } }: { device: ListedDevice }) {
  const from = lastAddress ? ` from ${lastAddress}` : '';
  const [first, second] =
    deviceType === 'schedule'
      ? ['Can only back up and scan', `Made ${formatTime(createdAt)}${from}`]
      : [`Last seen ${formatTime(lastSeen)}${from}`, `First seen ${formatTime(createdAt)}`];
  return (
    <p className="hf-muted">
      {first} <br />
      {second}
    </p>
  );
}

function RenameDialog({ device: { id, deviceName }, onClose }: DialogProps) {
  const { api } = usePlatform();
  const { run, failure } = useAction({ fallback: 'The device could not be renamed.' });
  const { form, input, errorOf, isBusy } = useForm(z.object({ deviceName: labelSchema }), { deviceName }, (body) =>
    run(() => api(deviceRoutes.renameDevice, { params: { id }, body }).then(refreshAccount).then(onClose)),
  );
  return (
    <Dialog title="Rename device" onClose={onClose} holdsInput>
      <form {...form}>
        <Field label="Name" error={errorOf('deviceName') ?? failure}>
          {(control) => <Input {...control} {...input('deviceName')} autoFocus />}
        </Field>
        <FormActions label="Save" isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}

function RevokeDialog({ device, onClose }: DialogProps) {
  const { id, deviceName, deviceType } = device;
  const { verb, done, effect } = removalText(device);
  const { api, toast } = usePlatform();
  const navigate = useNavigate();
  const { run, isBusy, failure } = useAction({ fallback: 'The device could not be signed out.' });

  async function revoke() {
    await api(deviceRoutes.revokeDevice, { params: { id } });
    toast({ title: done });
    await refreshAccount();
  }

  return (
    <ConfirmDialog
      title={`${verb} ${deviceName}?`}
      confirmLabel={verb}
      danger
      busy={isBusy}
      onConfirm={() => void run(revoke)}
      onClose={onClose}
    >
      <DeviceActivity device={device} />
      <p>{effect}</p>
      {deviceType !== 'command' && deviceType !== 'schedule' && <WhatADeviceKeeps />}
      <Notice
        tone="warning"
        title="Lost, stolen or not yours?"
        action={
          <Button disabled={isBusy} onClick={() => void run(() => revoke().then(() => navigate('/secure-account')))}>
            Secure my account
          </Button>
        }
      >
        This {deviceType === 'schedule' ? 'revokes it' : 'signs it out'}, and then helps you replace your master
        password and keys.
      </Notice>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </ConfirmDialog>
  );
}

function DeviceRow({ device }: { device: ListedDevice }) {
  const { deviceName, deviceType, isCurrent, isActive } = device;
  const { can } = usePlatform();
  const { verb } = removalText(device);
  const Icon = ICONS[deviceType] ?? Monitor;
  const actions = (
    <>
      {can('device-dashboard') && (
        <DialogButton
          aria-label={`Rename ${deviceName}`}
          dialog={(close) => <RenameDialog device={device} onClose={close} />}
        >
          Rename
        </DialogButton>
      )}
      {!isCurrent && (
        <DialogButton
          aria-label={`${verb} ${deviceName}`}
          dialog={(close) => <RevokeDialog device={device} onClose={close} />}
        >
          {verb}
        </DialogButton>
      )}
    </>
  );
  return (
    <Row
      icon={<Icon size={18} />}
      title={deviceName}
      badges={isCurrent ? <Badge tone="accent">This device</Badge> : !isActive && <Badge>Signed out</Badge>}
      actions={actions}
    >
      <DeviceActivity device={device} />
    </Row>
  );
}

function DeviceList() {
  const { api } = usePlatform();
  const query = useQuery({
    queryKey: [ACCOUNT_QUERY_KEY, 'devices'],
    queryFn: () => api(deviceRoutes.listDevices, {}),
  });
  return (
    <QueryResult query={query}>
      {(devices) => (
        <Rows>
          {devices.map((device) => (
            <DeviceRow key={device.id} device={device} />
          ))}
        </Rows>
      )}
    </QueryResult>
  );
}

export function DevicesTab() {
  const plan = planNeededFor('device-dashboard');
  return (
    <div className="hf-stack">
      <Panel title="Devices">
        <DeviceList />
      </Panel>
      {!usePlatform().can('device-dashboard') && (
        <Notice action={<UpgradeButton plan={plan} />}>
          Your plan keeps one browser signed in at a time. With {PLANS[plan].name}, any number stay signed in and in
          step, and you can name them.
        </Notice>
      )}
    </div>
  );
}
