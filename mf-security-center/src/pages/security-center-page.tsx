import { Page, Tabs } from '@holdfast/ui';
import { useTabParam } from '@holdfast/ui/router';
import { AntivirusTab } from '../features/antivirus/antivirus-tab.tsx';
import { BackupsTab } from '../features/backups/backups-tab.tsx';
import { MonitoringSection } from '../features/dark-web/monitoring-section.tsx';
import { VaultExposure } from '../features/dark-web/vault-exposure.tsx';
import { RecommendationsLink, RecommendationsPanel } from '../features/recommendations/recommendations-panel.tsx';
import { VpnTab } from '../features/vpn/vpn-tab.tsx';
import '../shared/security-center.css';

const KEYS = ['vpn', 'anti-virus', 'dark-web', 'ransomware'] as const;
const TABS = {
  vpn: { label: 'VPN', children: <VpnTab /> },
  'anti-virus': { label: 'Anti-Virus', children: <AntivirusTab /> },
  'dark-web': {
    label: 'Dark Web',
    children: (
      <div className="hf-page">
        <VaultExposure />
        <MonitoringSection />
      </div>
    ),
  },
  ransomware: { label: 'Ransomware', children: <BackupsTab /> },
};

export default function SecurityCenterPage() {
  const [tab, setTab] = useTabParam(KEYS);
  return (
    <div className="security-center">
      <Page title="Security Center" actions={<RecommendationsLink tab={tab} />}>
        <div className="security-center-columns">
          <Tabs items={KEYS.map((key) => ({ key, ...TABS[key] }))} activeKey={tab} onChange={setTab} />
          <RecommendationsPanel />
        </div>
      </Page>
    </div>
  );
}
