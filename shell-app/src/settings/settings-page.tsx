import { Page, Panel, Rows, Tabs } from '@holdfast/ui';
import { useAddressedTab, useNavigate, useParams } from '@holdfast/ui/router';
import { SubscriptionsPanel } from '../plans/subscriptions-panel.tsx';
import { PreviewsRow } from '../previews/settings-row.tsx';
import { ActivityTab } from './activity-tab.tsx';
import { AutoLockRow } from './auto-lock-row.tsx';
import { DevicesTab } from './devices-tab.tsx';
import { ExtensionRow } from './extension-row.tsx';
import { NotificationsPanel } from './notifications-panel.tsx';
import { ProfilePanel } from './profile-panel.tsx';
import { SecurityTab } from './security-tab.tsx';
import { ThemeRow } from './theme-row.tsx';

function GeneralTab() {
  return (
    <>
      <SubscriptionsPanel />
      <NotificationsPanel />
      <ProfilePanel />
      <Panel title="Preferences">
        <Rows>
          <AutoLockRow />
          <ThemeRow />
          <ExtensionRow />
          <PreviewsRow />
        </Rows>
      </Panel>
    </>
  );
}

const TABS = [
  { key: 'general', label: 'General', Contents: GeneralTab },
  { key: 'security', label: 'Security', Contents: SecurityTab },
  { key: 'devices', label: 'Devices', Contents: DevicesTab },
  { key: 'activity', label: 'Activity', Contents: ActivityTab },
].map(({ Contents, ...tab }) => ({
  ...tab,
  children: (
    <div className="hf-page">
      <Contents />
    </div>
  ),
}));

export default function SettingsPage() {
  const navigate = useNavigate();
  const goTo = (key: string) => void navigate(key === 'general' ? '/settings' : `/settings/${key}`);
  const [tab, setTab] = useAddressedTab(['general', ...TABS.map(({ key }) => key)], useParams().tab, goTo);
  return (
    <Page title="Settings">
      <Tabs activeKey={tab} items={TABS} destroyOnHidden onChange={setTab} />
    </Page>
  );
}
