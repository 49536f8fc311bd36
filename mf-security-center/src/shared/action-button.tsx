import type { Api } from '@holdfast/contracts';
import { type Toast, useScanAction } from '@holdfast/platform';
import { Button } from '@holdfast/ui';

interface Props {
  /** Resolves to the toast that tells of its outcome. */
  act: (api: Api) => Promise<Toast>;
  failureTitle: string;
  children: string;
}

export function ActionButton({ act, failureTitle, children }: Props) {
  const action = useScanAction(failureTitle, act);
  return (
    <Button
      loading={action.isBusy}
      onClick={() => {
        action.run();
      }}
    >
      {children}
    </Button>
  );
}
