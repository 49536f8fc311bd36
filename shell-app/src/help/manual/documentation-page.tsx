import { HelpTopic, Tabs } from '@holdfast/ui';
import { useTabParam } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { Fragment } from 'react';
import { registryAtom } from '../../remotes/registry.ts';
import { entriesOf, type SlotEntry, withEntries } from '../../remotes/slots.ts';
import { HelpPage } from '../help-page.tsx';
import { MissingHelpNotice, RemoteHelp } from '../remote-help.tsx';
import { SupportCard } from '../support-card.tsx';
import type { OrderedTopic } from '../topics.tsx';
import { KeyTermsCard, TipsCard } from './cards.tsx';
import { GETTING_STARTED } from './getting-started.tsx';
import { PASSWORD_VAULT } from './password-vault.tsx';
import { RECOVERY } from './recovery.tsx';
import { SECURITY } from './security.tsx';
import { SETTINGS } from './settings.tsx';
import { SUBSCRIPTION } from './subscription.tsx';

const ownPart = ({ title, order, body }: OrderedTopic) => ({
  key: title,
  order,
  view: <HelpTopic title={title}>{body}</HelpTopic>,
});

const remotePart = ({ remote, module, title, order }: SlotEntry<'help'>) => ({
  key: `${remote.name}/${module}`,
  order,
  view: <RemoteHelp remote={remote} module={module} title={title} />,
});

const OWN_TABS = [
  { key: 'getting-started', label: 'Getting Started', topics: GETTING_STARTED },
  { key: 'password-vault', label: 'Password Vault', topics: PASSWORD_VAULT },
  { key: 'security', label: 'Security', topics: SECURITY },
  { key: 'recovery', label: 'Recovery', topics: RECOVERY },
  { key: 'subscription', label: 'Subscription', topics: SUBSCRIPTION },
  { key: 'settings', label: 'Settings', topics: SETTINGS },
].map(({ topics, ...tab }) => ({ ...tab, parts: topics.map(ownPart) }));

export default function DocumentationPage() {
  const tabs = withEntries(OWN_TABS, entriesOf(useAtomValue(registryAtom).remotes, 'help'), remotePart);
  const [tab, setTab] = useTabParam(['getting-started', ...tabs.map(({ key }) => key)]);
  const aside = (
    <>
      <KeyTermsCard />
      <TipsCard />
      <SupportCard title="Need more help?">Ask whoever runs this server. Never include a password.</SupportCard>
    </>
  );
  return (
    <HelpPage
      title="Documentation"
      description="How Holdfast works, and how to get things done in it."
      aside={aside}
      notice={<MissingHelpNotice />}
    >
      <div className="hf-panel help-sheet help-tabs">
        <Tabs
          activeKey={tab}
          destroyOnHidden
          onChange={setTab}
          items={tabs.map(({ key, label, parts }) => ({
            key,
            label,
            children: (
              <div className="help-topics">
                {parts.map((part) => (
                  <Fragment key={part.key}>{part.view}</Fragment>
                ))}
              </div>
            ),
          }))}
        />
      </div>
    </HelpPage>
  );
}
