import type { Api } from '@holdfast/contracts';
import { type Toast, useScanAction } from '@holdfast/platform';
import { Button } from '@holdfast/ui';

interface Props {
  /** Resolves to the toast that tells of its outcome. */
  work: (api: Api) => Promise<Toast>;
  errorTitle: string;
  children: string;
}

export function ActionButton({ work, errorTitle, children }: Props) {
  const action = useScanAction(errorTitle, work);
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
