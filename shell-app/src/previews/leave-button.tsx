import { createApi, registryRoutes } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { currentUser } from '../session/state.ts';

export function LeavePreviewButton({ remote }: { remote: string }) {
  const { run, isBusy } = useAction({ errorToast: { title: 'You have not left the preview' } });

  async function leave() {
    const who = currentUser();
    if (who) await createApi({ userId: who.userId })(registryRoutes.leavePreview, { body: { remote } });
    location.reload();
  }

  return (
    <Button aria-label={`Leave preview of ${remote}`} disabled={isBusy} onClick={() => void run(leave)}>
      Leave preview
    </Button>
  );
}
