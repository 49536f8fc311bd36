import { emergencyRoutes } from '@holdfast/contracts';
import { ALERTS_QUERY_KEY, SHARING_QUERY_KEY, useAction, usePlatform, VAULT_QUERY_KEY } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { LinkButton, useLocation } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { refetch } from '../query-client.ts';
import { useDestinations } from '../remotes/use-destinations.ts';

const formatDue = (time: string) => new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/**
 * Above every page, and not to be dismissed, while a contact has asked for the vault or can read it. It is the shell's,
 * since a request hands over the vault's key unless it is refused, which must be possible with every remote down.
 */
export function EmergencyNotices() {
  const { api, emergency, toast } = usePlatform();
  const { pathname } = useLocation();
  const page = useDestinations()('emergencyAccess');
  const { run, isBusy } = useAction({ errorToast: { title: 'The request was not refused' } });
  // Every change of a grant changes its owner's alerts.
  const { data: listed } = useQuery({
    queryKey: [ALERTS_QUERY_KEY, 'emergency'],
    queryFn: () => api(emergencyRoutes.listEmergencyGrants, {}),
  });
  const given = listed?.given ?? [];
  const unaccepted = listed?.held.filter(({ isAccepted }) => !isAccepted) ?? [];
  // The worker's list has the names. Reading it also accepts new grants and mends stale ones, with no visit to the page.
  const { data: checked } = useQuery({
    queryKey: [ALERTS_QUERY_KEY, 'emergency', [...given, ...unaccepted].map(({ id }) => id)],
    queryFn: () => emergency.list(),
    enabled: given.length + unaccepted.length > 0,
  });
  if (pathname === page) return null;

  const refuse = (id: string) =>
    run(async () => {
      await api(emergencyRoutes.dropEmergencyRequest, { params: { id } });
      toast({ title: 'Request refused' });
      await Promise.all([refetch([ALERTS_QUERY_KEY]), refetch([VAULT_QUERY_KEY, SHARING_QUERY_KEY])]);
    });

  return given.map(({ id, username, request, voidReason }) => {
    const known = checked?.given.find((grant) => grant.id === id);
    const name = known?.name ?? username ?? 'A contact';
    const link = (label: string) => page && <LinkButton to={page}>{label}</LinkButton>;
    if (voidReason === 'revoked' || known?.voidReason === 'revoked')
      return (
        <Notice key={id} tone="warning" title="Finish removing an emergency contact" action={link('Finish')}>
          The server has shut them out, but your vault’s key has not been replaced yet.
        </Notice>
      );
    if (!request) return null;
    if (request.isReleased)
      return (
        <Notice key={id} tone="warning" title={`${name} can read your vault`} action={link('Review')}>
          Their emergency access lasts until you end it.
        </Notice>
      );
    const actions = (
      <>
        <Button type="primary" disabled={isBusy} onClick={() => void refuse(id)}>
          Refuse
        </Button>
        {link('Review')}
      </>
    );
    return (
      <Notice key={id} tone="danger" title={`${name} has asked for your vault`} action={actions}>
        They get it on {formatDue(request.dueAt)}, unless you refuse.
      </Notice>
    );
  });
}
