import { Page, Panel, Rows, Tabs } from '@holdfast/ui';
import { useAddressedTab, useNavigate, useParams } from '@holdfast/ui/router';
import { Fragment, type ReactElement } from 'react';
import { SubscriptionsPanel } from '../plans/subscriptions-panel.tsx';
import { PreviewsRow } from '../previews/settings-row.tsx';
import { RemoteModule } from '../remotes/remote-module.tsx';
import { type SlotEntry, withEntries } from '../remotes/slots.ts';
import { useSlot } from '../remotes/use-slot.ts';
import { ActivityTab } from './activity-tab.tsx';
import { AutoLockRow } from './auto-lock-row.tsx';
import { DevicesTab } from './devices-tab.tsx';
import { ExtensionRow } from './extension-row.tsx';
import { NotificationsPanel } from './notifications-panel.tsx';
import { ProfilePanel } from './profile-panel.tsx';
import { SecondFactorPanel } from './second-factor-panel.tsx';
import { GettingInPanel, YourDataPanel } from './security-tab.tsx';
import { ThemeRow } from './theme-row.tsx';

function PreferencesPanel() {
  return (
    <Panel title="Preferences">
      <Rows>
        <AutoLockRow />
        <ThemeRow />
        <ExtensionRow />
        <PreviewsRow />
      </Rows>
    </Panel>
  );
}

const own = (order: number, view: ReactElement) => ({ key: String(order), order, view });

const OWN_TABS = [
  {
    key: 'general',
    label: 'General',
    parts: [
      own(10, <SubscriptionsPanel />),
      own(20, <NotificationsPanel />),
      own(30, <ProfilePanel />),
      own(40, <PreferencesPanel />),
    ],
  },
  {
    key: 'security',
    label: 'Security',
    parts: [own(10, <GettingInPanel />), own(20, <SecondFactorPanel />), own(90, <YourDataPanel />)],
  },
  { key: 'devices', label: 'Devices', parts: [own(10, <DevicesTab />)] },
  { key: 'activity', label: 'Activity', parts: [own(10, <ActivityTab />)] },
];

const remotePart = ({ remote, module, title, order }: SlotEntry<'settings'>) => ({
  key: `${remote.name}/${module}`,
  order,
  view: (
    <Panel title={title}>
      <RemoteModule remote={remote} module={module} title={title} />
    </Panel>
  ),
});

export default function SettingsPage() {
  const navigate = useNavigate();
  const goTo = (key: string) => void navigate(key === 'general' ? '/settings' : `/settings/${key}`);
  const tabs = withEntries(OWN_TABS, useSlot('settings'), remotePart).map(({ parts, ...tab }) => ({
    ...tab,
    children: (
      <div className="hf-page">
        {parts.map(({ key, view }) => (
          <Fragment key={key}>{view}</Fragment>
        ))}
      </div>
    ),
  }));
  const [tab, setTab] = useAddressedTab(['general', ...tabs.map(({ key }) => key)], useParams().tab, goTo);
  return (
    <Page title="Settings">
      <Tabs activeKey={tab} items={tabs} destroyOnHidden onChange={setTab} />
    </Page>
  );
}
