import { deviceRoutes, labelSchema, type ListedDevice, planNeededFor, PLANS } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Badge, EmptyState, Field, Input, Notice, Panel, Row, Rows } from '@holdfast/ui';
import { ConfirmDialog, Dialog } from '@holdfast/ui/overlays';
import { LinkButton } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock, type LucideIcon, Monitor, MonitorSmartphone, Smartphone, SquareTerminal } from 'lucide-react';
import * as z from 'zod';
import { DialogButton } from '../account/dialog-button.tsx';
import { FormActions } from '../account/form-actions.tsx';
import { formatDay, formatTime } from '../dates.ts';
import { ACCOUNT_QUERY_KEY, refreshAccount } from '../session/user.ts';
import { useAction } from '../use-action.ts';
import { useForm } from '../use-form.ts';
import { Answered } from './answered.tsx';

interface DialogProps {
  device: ListedDevice;
  onClose: () => void;
}

const ICONS: Partial<Record<string, LucideIcon>> = {
  mobile: Smartphone,
  command: SquareTerminal,
  schedule: CalendarClock,
};

function removalOf({ deviceType, isActive }: ListedDevice) {
  const stillOpen = 'Your master password would still let it in again, so change that too if the device is not yours.';
  if (deviceType === 'schedule')
    return { verb: 'Revoke', done: 'Credential revoked', effect: 'Backups and scans that use it stop at once.' };
  if (!isActive) return { verb: 'Forget', done: 'Device forgotten', effect: stillOpen };
  return {
    verb: 'Sign out',
    done: 'Device signed out',
    effect: `It locks at once, or as soon as it is back online. ${stillOpen}`,
  };
}

function RenameDialog({ device: { id, deviceName }, onClose }: DialogProps) {
  const { api } = usePlatform();
  const { run, failure } = useAction('The device could not be renamed.');
  const { form, input, faultOf, isBusy } = useForm(z.object({ deviceName: labelSchema }), { deviceName }, (body) =>
    run(() => api(deviceRoutes.renameDevice, { params: { id }, body }).then(refreshAccount).then(onClose)),
  );
  return (
    <Dialog title="Rename device" onClose={onClose} holdsInput>
      <form {...form}>
        <Field label="Name" error={faultOf('deviceName') ?? failure}>
          {(control) => <Input {...control} {...input('deviceName')} autoFocus />}
        </Field>
        <FormActions label="Save" isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}

function RevokeDialog({ device, onClose }: DialogProps) {
  const { id, deviceName } = device;
  const { verb, done, effect } = removalOf(device);
  const { api, toast } = usePlatform();
  const { run, isBusy, failure } = useAction('The device could not be signed out.');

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
      <p>{effect}</p>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </ConfirmDialog>
  );
}

function DeviceRow({ device }: { device: ListedDevice }) {
  const { deviceName, deviceType, isCurrent, isActive, lastLogin, lastAddress, createdAt } = device;
  const { verb } = removalOf(device);
  const Icon = ICONS[deviceType] ?? Monitor;
  const actions = (
    <>
      <DialogButton
        aria-label={`Rename ${deviceName}`}
        dialog={(close) => <RenameDialog device={device} onClose={close} />}
      >
        Rename
      </DialogButton>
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
      <p className="hf-muted">
        {deviceType === 'schedule'
          ? 'Can only back up and scan'
          : `Last sign-in ${formatTime(lastLogin)}${lastAddress ? ` from ${lastAddress}` : ''}`}{' '}
        · Added {formatDay(createdAt)}
      </p>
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
    <Answered query={query}>
      {(devices) => (
        <Rows>
          {devices.map((device) => (
            <DeviceRow key={device.id} device={device} />
          ))}
        </Rows>
      )}
    </Answered>
  );
}

export function DevicesTab() {
  const plan = planNeededFor('device-dashboard');
  return (
    <Panel title="Devices">
      {usePlatform().can('device-dashboard') ? (
        <DeviceList />
      ) : (
        <EmptyState
          icon={<MonitorSmartphone />}
          action={
            <LinkButton to={`/payment/${plan}`} type="primary">
              See {PLANS[plan].name}
            </LinkButton>
          }
        >
          <strong>This is your only signed-in device</strong>
          <p className="hf-muted">
            Signing in elsewhere moves Holdfast there, and signs this one out. With {PLANS[plan].name}, any number stay
            signed in and in step, and you manage them here.
          </p>
        </EmptyState>
      )}
    </Panel>
  );
}
