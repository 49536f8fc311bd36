import { Link, useLocation } from '@holdfast/ui/router';
import { Card } from '../card.tsx';
import { HelpPage } from '../help-page.tsx';
import { SupportCard } from '../support-card.tsx';
import { type Topic, Topics } from '../topics.tsx';

const POLICIES = [
  ['/terms', 'Terms of Service'],
  ['/privacy', 'Privacy Policy'],
  ['/cookie-policy', 'Cookie Policy'],
] as const;

interface Props {
  title: string;
  description: string;
  /** The whole text in a few lines. */
  points: readonly string[];
  topics: readonly Topic[];
}

export function LegalPage({ title, description, points, topics }: Props) {
  const { pathname } = useLocation();
  const aside = (
    <>
      <Card title="In short">
        <ul>
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      </Card>
      <SupportCard title="Questions?">The operator of this server can answer them.</SupportCard>
      <Card title="See also">
        {POLICIES.filter(([path]) => path !== pathname).map(([path, label]) => (
          <p key={path}>
            <Link to={path}>{label}</Link>
          </p>
        ))}
      </Card>
    </>
  );
  return (
    <HelpPage title={title} description={description} aside={aside}>
      <article className="hf-panel help-sheet">
        <Topics topics={topics} />
      </article>
    </HelpPage>
  );
}
