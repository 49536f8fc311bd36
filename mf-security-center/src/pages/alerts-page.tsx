import { formatNumber } from '@holdfast/humanize';
import { type Alert, useAlerts, usePlatform } from '@holdfast/platform';
import { Button, Page, Panel, Stats, Tabs, type Tone } from '@holdfast/ui';
import { LinkButton, useTabParam } from '@holdfast/ui/router';
import { RefreshCw } from 'lucide-react';
import { AlertList } from '../features/alerts/alert-list.tsx';
import { reviewPath } from '../features/alerts/alert-paths.ts';

/** High includes critical alerts. */
const SEVERITIES = new Map<string, { label: string; tone: Tone }>([
  ['high', { label: 'High', tone: 'danger' }],
  ['medium', { label: 'Medium', tone: 'warning' }],
  ['low', { label: 'Low', tone: 'good' }],
]);

const RECOMMENDATIONS = [
  'Change a compromised password before any other.',
  'Give every account its own generated password of at least 12 characters.',
  'Turn on two-factor authentication wherever a site offers it, above all for email.',
  'Open sites from your vault, not from links in messages.',
];

function FixButton({ alert }: { alert: Alert }) {
  const { toast } = usePlatform();
  const path = alert.vaultId ? `/vault?highlight=${alert.vaultId}` : reviewPath(alert);
  const hint = () => {
    toast({
      title: 'Nothing to open',
      description: 'This alert is not about one item. Dismiss it once you have read it.',
    });
  };
  return path ? <LinkButton to={path}>Fix Issue</LinkButton> : <Button onClick={hint}>Fix Issue</Button>;
}

export default function AlertsPage() {
  const query = useAlerts();
  const [tab, setTab] = useTabParam(['all', ...SEVERITIES.keys()]);
  const all = query.isError ? undefined : query.data;
  const of = (severity: string) => all?.filter((alert) => severity === 'all' || alert.severity === severity);
  const shown = of(tab) ?? [];

  const list = (
    <div className="hf-panel">
      {all && (
        <p className="hf-muted alerts-count" role="status">
          Showing {formatNumber(shown.length)} of {formatNumber(all.length)} alerts
        </p>
      )}
      <AlertList
        query={query}
        alerts={shown}
        empty={tab === 'all' ? 'No active security alerts' : `No ${tab} risk alerts`}
        action={(alert) => <FixButton alert={alert} />}
      />
    </div>
  );
  const tabs = [['all', 'All Alerts'], ...[...SEVERITIES].map(([key, { label }]) => [key, `${label} Risk`])];
  const refresh = (
    <Button
      type="text"
      icon={<RefreshCw size={16} className={query.isFetching ? 'hf-spinning' : undefined} />}
      onClick={() => void query.refetch()}
    >
      Refresh Alerts
    </Button>
  );

  return (
    <div className="alerts-page">
      <Page title="Security Alerts" actions={refresh}>
        <Stats stats={[...SEVERITIES].map(([key, severity]) => ({ ...severity, count: of(key)?.length }))} />
        <Tabs
          activeKey={tab}
          onChange={setTab}
          items={tabs.map(([key = '', label]) => ({ key, label, children: key === tab && list }))}
        />
        <Panel title="Recommendations">
          <ul className="alerts-advice">
            {RECOMMENDATIONS.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </Panel>
      </Page>
    </div>
  );
}
