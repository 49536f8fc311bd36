import { useHealthOverview } from '@holdfast/platform';
import { Panel, Stats } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { problemBadge } from '../shared/problems.ts';
import '../features/dashboard/dashboard.css';
import { RatingNotice } from '../features/health/rating-notice.tsx';

const CARDS = [
  { filter: 'weak', label: 'Weak Passwords', tone: problemBadge('weak_password').tone, action: 'Fix now' },
  { filter: 'reused', label: 'Reused Passwords', tone: problemBadge('reused_password').tone, action: 'Resolve' },
  { filter: 'strong', label: 'Strong Passwords', tone: 'good', action: 'View all' },
] as const;

export default function HealthSummary() {
  const { counts, rating } = useHealthOverview() ?? {};
  const stats = CARDS.map(({ filter, action, ...card }) => ({
    ...card,
    // A zero would say that there are none.
    count: rating?.waiting && filter !== 'reused' && counts?.[filter] === 0 ? undefined : counts?.[filter],
    action: <Link to={`/health?filter=${filter}`}>{action}</Link>,
  }));
  return (
    <Panel title="Password Health Summary" actions={<Link to="/health">View details</Link>}>
      <div className="vault-summary hf-stack">
        <RatingNotice />
        <Stats stats={stats} />
      </div>
    </Panel>
  );
}
