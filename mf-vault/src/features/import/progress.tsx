import { formatNumber, plural } from '@holdfast/humanize';
import { usePlatform } from '@holdfast/platform';
import { Bar, Button, Panel } from '@holdfast/ui';
import { useQuery } from '@tanstack/react-query';

export function Progress() {
  const { imports } = usePlatform();
  const { data } = useQuery({
    queryKey: ['import-progress'],
    queryFn: () => imports.progress(),
    refetchInterval: 200,
    gcTime: 0,
  });
  const { added = 0, total = 0 } = data ?? {};
  return (
    <Panel title="Importing" actions={<Button onClick={() => void imports.cancel()}>Cancel</Button>}>
      <div className="hf-panel-body hf-stack">
        <Bar label="Importing" tone="accent" percent={Math.floor((100 * added) / Math.max(total, 1))} />
        <p className="hf-muted">
          {total > 0 && added === total
            ? 'Sending the last of them to the server…'
            : `${formatNumber(added)} of ${plural(total, 'item')} encrypted and saved.`}{' '}
          If this is interrupted, import the same file again.
        </p>
      </div>
    </Panel>
  );
}
