import { sentenceFor, type Toast, usePlatform, useRefreshScans, useSingleMutation } from '@holdfast/platform';

/** A change that stays pending until the screen shows it, and then says how it went. */
export function useAction<Input = void>(
  run: (input: Input) => Promise<Toast | null>,
  failure: { title: string; description: string },
) {
  const { toast } = usePlatform();
  const refresh = useRefreshScans();
  return useSingleMutation({
    mutationFn: run,
    async onSettled(success, error) {
      await refresh();
      if (error) toast({ ...failure, description: sentenceFor(error, failure.description), destructive: true });
      else if (success) toast(success);
    },
  });
}
