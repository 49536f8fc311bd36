import { type HealthFilter, useAction, usePlatform } from '@holdfast/platform';
import { useNavigate } from '@holdfast/ui/router';
import { changePath } from './addresses.ts';

/** Saves a new password that the site has yet to be given, then opens the guided change to do that. */
export function useReplacePassword(list?: HealthFilter) {
  const { health, toast } = usePlatform();
  const navigate = useNavigate();
  const { run } = useAction({
    errorToast: { title: 'Error', description: 'Failed to update password. Please try again.' },
  });
  async function replace(id: string, password: string) {
    await health.proposePassword(await health.readChange(id), password);
    toast({ title: 'Password updated', description: 'Now change it on the site.' });
    await navigate(changePath(id, list));
  }
  return (id: string, password: string) => void run(() => replace(id, password));
}
