import { usePlatform } from '@holdfast/platform';
import { Page, Panel, Tabs } from '@holdfast/ui';
import { useSearchParams } from '@holdfast/ui/router';
import { AntivirusTab } from '../features/antivirus/antivirus-tab.tsx';
import { BackupsTab } from '../features/backups/backups-tab.tsx';
import { MonitoringSection } from '../features/dark-web/monitoring-section.tsx';
import { RecommendationList } from '../features/recommendations/recommendation-list.tsx';
import { Upsell } from '../shared/upsell.tsx';
import { VaultExposure } from '../features/dark-web/vault-exposure.tsx';
import { VpnTab } from '../features/vpn/vpn-tab.tsx';

const TABS = [
  { key: 'vpn', label: 'VPN', children: <VpnTab /> },
  { key: 'anti-virus', label: 'Anti-Virus', children: <AntivirusTab /> },
  {
    key: 'dark-web',
    label: 'Dark Web',
    children: (
      <div className="hf-page">
        <VaultExposure />
        <MonitoringSection />
      </div>
    ),
  },
  { key: 'ransomware', label: 'Ransomware', children: <BackupsTab /> },
];

export default function SecurityCenterPage() {
  const [search, setSearch] = useSearchParams();
  const current = TABS.find(({ key }) => key === search.get('tab'))?.key ?? 'vpn';
  return (
    <Page
      title="Security Center"
      description="Every result names its source and time, and what could not be checked says so."
    >
      <Panel title="Recommendations">
        {usePlatform().can('recommendations') ? (
          <RecommendationList shown={4} canExpand />
        ) : (
          <Upsell feature="recommendations">
            One ranked list of what to do next, from your vault and all your scans.
          </Upsell>
        )}
      </Panel>
      <Tabs
        items={TABS}
        tabBarGutter={24}
        activeKey={current}
        onChange={(tab) => {
          setSearch({ tab }, { replace: true });
        }}
      />
    </Page>
  );
}
