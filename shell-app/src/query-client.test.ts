import { QueryObserver } from '@tanstack/react-query';
import { expect, it } from 'vitest';
import { queryClient, refetch } from './query-client.ts';

it('forgets an answer whose view closes while it is being read again', async () => {
  const queryKey = ['vault', 'open'];
  queryClient.setQueryData(queryKey, 'before the edit');
  const observer = new QueryObserver(queryClient, { queryKey, queryFn: () => new Promise(() => undefined), gcTime: 0 });
  const close = observer.subscribe(() => undefined);
  void observer.refetch();
  close();
  await refetch(['vault']);
  expect(queryClient.getQueryData(queryKey)).toBeUndefined();
});
