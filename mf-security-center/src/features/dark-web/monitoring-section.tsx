import { planNeededFor, PLANS } from '@holdfast/contracts';
import { errorMessage, usePlatform } from '@holdfast/platform';
import { Button, Loading, Notice, Panel } from '@holdfast/ui';
import { Upsell } from '../../shared/upsell.tsx';
import { BreachesPanel } from './breaches-panel.tsx';
import { howOften, ItemsPanel, TITLE } from './items-panel.tsx';
import { useMonitoring } from './use-monitoring.ts';
import './monitoring.css';

function Monitored() {
  const { data, error, refetch, isFetching } = useMonitoring();
  const retry = (
    <Button loading={isFetching} onClick={() => void refetch()}>
      Retry
    </Button>
  );
  const failure = error && (
    <Notice tone="danger" title={`Monitored items could not be ${data ? 'refreshed' : 'loaded'}`} action={retry}>
      {errorMessage(error, 'Please try again.')}
    </Notice>
  );
  if (!data) {
    return (
      <Panel title={TITLE}>
        <div className="hf-panel-body">{failure ?? <Loading label="Loading monitored items…" />}</div>
      </Panel>
    );
  }
  return (
    <>
      {failure}
      <ItemsPanel monitoring={data} />
      <BreachesPanel monitoring={data} />
    </>
  );
}

export function MonitoringSection() {
  if (usePlatform().can('dark-web')) return <Monitored />;
  const { items = 0, everyDays = 0 } = PLANS[planNeededFor('dark-web')].darkWeb ?? {};
  return (
    <Panel title={TITLE}>
      <Upsell feature="dark-web">
        {`Dark web monitoring looks for up to ${items} of your email addresses, usernames and phone numbers in known data breaches ${howOften(everyDays)}, and alerts you when one turns up.`}
      </Upsell>
    </Panel>
  );
}
