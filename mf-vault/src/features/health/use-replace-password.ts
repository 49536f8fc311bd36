import { useAction, usePlatform } from '@holdfast/platform';
import { useNavigate } from '@holdfast/ui/router';

/** Changes a password that the site has not been told of, then shows the item, which says what to do next. */
export function useReplacePassword() {
  const { vault, toast } = usePlatform();
  const navigate = useNavigate();
  const { run } = useAction({
    errorToast: { title: 'Error', description: 'Failed to update password. Please try again.' },
  });
  async function replace(id: string, password: string, onDone?: () => void) {
    await vault.update(id, { password, awaitingSiteChange: true });
    toast({
      title: 'Password updated',
      description: 'Now change it on the site. The old one is in the item’s history.',
    });
    if (onDone) onDone();
    else await navigate(`/vault?view=${id}`);
  }
  return (...args: Parameters<typeof replace>) => void run(() => replace(...args));
}
