import type { Api } from '@holdfast/contracts';
import type { Toast } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { useAction } from '../features/dark-web/use-monitoring.ts';

interface Props {
  /** Resolves to the toast that tells of its outcome. */
  act: (api: Api) => Promise<Toast>;
  failureTitle: string;
  children: string;
}

export function ActionButton({ act, failureTitle, children }: Props) {
  const action = useAction(failureTitle, act);
  return (
    <Button
      loading={action.isPending}
      onClick={() => {
        action.mutate();
      }}
    >
      {children}
    </Button>
  );
}
