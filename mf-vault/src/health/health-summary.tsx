import { useHealthOverview } from '@holdfast/platform';
import { Panel, Stats } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import './health.css';

const CARDS = [
  { filter: 'weak', label: 'Weak Passwords', tone: 'danger', action: 'Fix now' },
  { filter: 'reused', label: 'Reused Passwords', tone: 'warning', action: 'Resolve' },
  { filter: 'strong', label: 'Strong Passwords', tone: 'good', action: 'View all' },
] as const;

export default function HealthSummary() {
  const counts = useHealthOverview()?.counts;
  const stats = CARDS.map(({ filter, action, ...card }) => ({
    ...card,
    count: counts?.[filter],
    action: <Link to={`/health?filter=${filter}`}>{action}</Link>,
  }));
  return (
    <Panel title="Password Health Summary" actions={<Link to="/health">View details</Link>}>
      <div className="health-summary">
        <Stats stats={stats} />
      </div>
    </Panel>
  );
}
