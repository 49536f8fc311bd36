import { alertRoutes } from '@holdfast/contracts';
import { type Alert, ALERTS_QUERY_KEY, sentenceFor, usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';

export function UndoDismissal({ alert, onUndone }: { alert: Alert; onUndone: () => void }) {
  const { api, toast } = usePlatform();
  const queries = useQueryClient();
  const undo = useMutation({
    mutationFn: () => api(alertRoutes.restoreAlert, { params: { id: alert.id } }),
    async onSuccess() {
      await queries.invalidateQueries({ queryKey: [ALERTS_QUERY_KEY] });
      onUndone();
    },
    onError(error) {
      toast({ title: 'Error', description: sentenceFor(error, 'The alert is still dismissed.'), destructive: true });
    },
  });
  return (
    <div className="alerts-card">
      <p className="alerts-text hf-muted">You dismissed “{alert.title}”. That only hides the alert.</p>
      <Button
        disabled={undo.isPending}
        onClick={() => {
          undo.mutate();
        }}
      >
        Undo
      </Button>
    </div>
  );
}
