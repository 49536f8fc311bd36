import type { Api } from '@holdfast/contracts';
import { Button } from '@holdfast/ui';
import { useAction } from './use-monitoring.ts';

interface Props {
  resolve: (api: Api) => Promise<unknown>;
  /** What the toast says will follow. */
  outcome: string;
}

export function DealtWithButton({ resolve, outcome }: Props) {
  const action = useAction('Resolution Failed', async (api) => {
    await resolve(api);
    return { title: 'Marked as Dealt With', description: outcome };
  });
  return (
    <Button
      loading={action.isPending}
      onClick={() => {
        action.mutate();
      }}
    >
      Mark as Dealt With
    </Button>
  );
}
