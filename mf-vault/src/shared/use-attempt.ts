import { sentenceFor, usePlatform } from '@holdfast/platform';

/** Runs a change and says if it failed. Resolves to whether it worked. */
export function useAttempt() {
  const { toast } = usePlatform();
  return async (change: Promise<unknown>, done?: string): Promise<boolean> => {
    try {
      await change;
      if (done) toast({ title: 'Success', description: done });
      return true;
    } catch (error) {
      toast({
        title: 'Error',
        description: sentenceFor(error, 'The change could not be saved. Please try again.'),
        destructive: true,
      });
      return false;
    }
  };
}
