import { alertRoutes } from '@holdfast/contracts';
import { type Alert, ALERTS_QUERY_KEY, useAction, usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { useQueryClient } from '@tanstack/react-query';

export function UndoDismissal({ alert, onUndone }: { alert: Alert; onUndone: () => void }) {
  const { api } = usePlatform();
  const queries = useQueryClient();
  const { run, isBusy } = useAction({ fallback: 'The alert is still dismissed.', errorToast: { title: 'Error' } });
  async function undo() {
    await api(alertRoutes.restoreAlert, { params: { id: alert.id } });
    await queries.invalidateQueries({ queryKey: [ALERTS_QUERY_KEY] });
    onUndone();
  }
  return (
    <div className="alerts-card">
      <p className="alerts-text hf-muted">You dismissed “{alert.title}”. That only hides the alert.</p>
      <Button disabled={isBusy} onClick={() => void run(undo)}>
        Undo
      </Button>
    </div>
  );
}
