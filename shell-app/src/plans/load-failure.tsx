import { errorMessage } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';

export function LoadFailure({ query }: { query: { error: unknown; refetch: () => Promise<unknown> } }) {
  return (
    <Notice
      tone="neutral"
      title="Plans could not be loaded"
      action={<Button onClick={() => void query.refetch()}>Retry</Button>}
    >
      {errorMessage(query.error, 'Please try again.')}
    </Notice>
  );
}
