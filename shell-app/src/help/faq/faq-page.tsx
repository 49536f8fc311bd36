import { LinkButton } from '@holdfast/ui/router';
import { Card } from '../card.tsx';
import { HelpPage } from '../help-page.tsx';
import { SupportCard } from '../support-card.tsx';
import { Accordion } from './accordion.tsx';
import { QUESTIONS } from './questions.tsx';

export default function FaqPage() {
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
    >
      <Accordion topics={QUESTIONS} />
    </HelpPage>
  );
}
