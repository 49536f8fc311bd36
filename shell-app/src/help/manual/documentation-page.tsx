import { Tabs } from '@holdfast/ui';
import { useTabParam } from '@holdfast/ui/router';
import { HelpPage } from '../help-page.tsx';
import { SupportCard } from '../support-card.tsx';
import { Topics } from '../topics.tsx';
import { KeyTermsCard, TipsCard } from './cards.tsx';
import { GETTING_STARTED } from './getting-started.tsx';
import { PASSWORD_VAULT } from './password-vault.tsx';
import { RECOVERY } from './recovery.tsx';
import { SECURITY } from './security.tsx';
import { SETTINGS } from './settings.tsx';
import { SUBSCRIPTION } from './subscription.tsx';

const TABS = [
  { key: 'getting-started', label: 'Getting Started', topics: GETTING_STARTED },
  { key: 'password-vault', label: 'Password Vault', topics: PASSWORD_VAULT },
  { key: 'security', label: 'Security', topics: SECURITY },
  { key: 'recovery', label: 'Recovery', topics: RECOVERY },
  { key: 'subscription', label: 'Subscription', topics: SUBSCRIPTION },
  { key: 'settings', label: 'Settings', topics: SETTINGS },
] as const;

export default function DocumentationPage() {
  const [tab, setTab] = useTabParam([TABS[0].key, ...TABS.map(({ key }) => key)]);
  const aside = (
    <>
      <KeyTermsCard />
      <TipsCard />
      <SupportCard title="Need more help?">Ask whoever runs this server. Never include a password.</SupportCard>
    </>
  );
  return (
    <HelpPage title="Documentation" description="How Holdfast works, and how to get things done in it." aside={aside}>
      <div className="hf-panel help-sheet help-tabs">
        <Tabs
          activeKey={tab}
          destroyOnHidden
          onChange={setTab}
          items={TABS.map(({ key, label, topics }) => ({ key, label, children: <Topics topics={topics} /> }))}
        />
      </div>
    </HelpPage>
  );
}
