import { errorMessage } from '@holdfast/platform';
import { Button, Loading, Notice } from '@holdfast/ui';
import type { ReactNode } from 'react';

interface Props<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => Promise<unknown> };
  children: (data: Data) => ReactNode;
}

/** A query's loading state, its error with Retry, or its data. */
export function QueryResult<Data>({ query: { data, error, refetch }, children }: Props<Data>) {
  if (!error) return data === undefined ? <Loading label="Loading…" /> : children(data);
  return (
    <div className="hf-panel-body">
      <Notice tone="neutral" action={<Button onClick={() => void refetch()}>Retry</Button>}>
        {errorMessage(error, 'This could not be loaded.')}
      </Notice>
    </div>
  );
}
