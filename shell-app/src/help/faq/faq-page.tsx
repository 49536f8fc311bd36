import { LinkButton } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { registryAtom } from '../../remotes/registry.ts';
import { entriesOf, inOrder } from '../../remotes/slots.ts';
import { Card } from '../card.tsx';
import { HelpPage } from '../help-page.tsx';
import { MissingHelpNotice, RemoteHelp } from '../remote-help.tsx';
import { SupportCard } from '../support-card.tsx';
import { Accordion } from './accordion.tsx';
import { QUESTIONS } from './questions.tsx';

export default function FaqPage() {
  const added = entriesOf(useAtomValue(registryAtom).remotes, 'faq').map(({ remote, module, title, order }) => ({
    key: `${remote.name}/${module}`,
    title,
    order,
    body: <RemoteHelp remote={remote} module={module} title="This answer" />,
  }));
  const aside = (
    <>
      <Card title="Looking for a how-to?">
        <p>The documentation walks through the vault, recovery, plans and settings.</p>
        <LinkButton to="/documentation">Read the Documentation</LinkButton>
      </Card>
      <SupportCard title="Still have a question?">Ask whoever runs this server.</SupportCard>
    </>
  );
  return (
    <HelpPage
      title="Frequently Asked Questions"
      description="Short answers on keeping your accounts safe."
      aside={aside}
      notice={<MissingHelpNotice />}
    >
      <Accordion topics={inOrder([...QUESTIONS, ...added])} />
    </HelpPage>
  );
}
