import { mailRoutes, type Notifications, planAllows, planNeededFor, PLANS } from '@holdfast/contracts';
import { errorMessage, UpgradeButton, usePlatform } from '@holdfast/platform';
import { Button, Notice, Panel, Row, Rows } from '@holdfast/ui';
import { Switch } from '@holdfast/ui/controls';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useMailStatus } from '../server-info.ts';
import { useUser } from '../session/user.ts';
import { useAddressStatus } from './use-address-status.ts';

const PLAN_NEEDED = planNeededFor('finding-emails');

const TOGGLES: readonly { name: keyof Notifications; title: string; about: string; needsPlan?: string }[] = [
  {
    name: 'emailNotifications',
    title: 'Email Notifications',
    about: 'Turns all the emails below on or off. No email ever names an item in your vault.',
  },
  {
    name: 'securityAlerts',
    title: 'Security Alerts',
    about:
      'New devices, exports and changes to how you sign in, and a digest of weak, reused and old passwords. If these are turned off, one last email says so.',
    needsPlan: 'The digest needs',
  },
  {
    name: 'dataBreachNotifications',
    title: 'Data Breach Notifications',
    about: 'When a check finds one of your passwords in a leak.',
    needsPlan: 'These emails need',
  },
];

function useNotifications(userId: string | undefined) {
  const { api, toast } = usePlatform();
  const queryClient = useQueryClient();
  const queryKey = ['notifications', userId];
  const saved = useQuery({ queryKey, queryFn: () => api(mailRoutes.getNotifications, {}), gcTime: 0 });
  const saving = useMutation({
    // One at a time, so that quick clicks reach the server in order.
    scope: { id: 'notifications' },
    async mutationFn(change: Partial<Notifications>) {
      // Read afresh, so that a choice made on another device is not undone.
      const body = { ...(await api(mailRoutes.getNotifications, {})), ...change };
      queryClient.setQueryData(queryKey, await api(mailRoutes.setNotifications, { body }));
    },
    onError(error) {
      const description = errorMessage(error, 'Please try again.');
      toast({ title: 'Failed to save notifications', description, destructive: true });
    },
  });
  const unsaved = saving.isPending ? saving.variables : {};
  return {
    chosen: saved.data && { ...saved.data, ...unsaved },
    error: saved.error,
    retry: () => void saved.refetch(),
    choose: (name: keyof Notifications, isOn: boolean) => {
      saving.mutate({ ...unsaved, [name]: isOn });
    },
  };
}

function Delivery({ email }: { email: string | null | undefined }) {
  const sendsNone = useMailStatus().data?.sendsLetters === false;
  const standing = useAddressStatus(email)?.standing;
  if (email && !sendsNone) {
    if (!standing || standing === 'unverified')
      return <p className="hf-muted">Emails go to your address once it is verified.</p>;
    return <p className="hf-muted hf-clip">Emails go to {email}.</p>;
  }
  return (
    <>
      {sendsNone && (
        <Notice title="This server sends no emails">
          Alerts still show in Holdfast, and your choices are kept in case that changes.
        </Notice>
      )}
      {!email && (
        <Notice title="Your account has no email address">Emails have nowhere to go until you add one.</Notice>
      )}
    </>
  );
}

export function NotificationsPanel() {
  const user = useUser();
  const { chosen, error, retry, choose } = useNotifications(user?.id);
  const lacksPlan = user && !planAllows(user.subscriptionPlan, 'finding-emails');

  return (
    <Panel title="Notifications">
      <div className="hf-panel-body">
        {error ? (
          <Notice title="Your choices could not be loaded" action={<Button onClick={retry}>Try again</Button>}>
            {errorMessage(error, 'Please try again.')}
          </Notice>
        ) : (
          <Delivery email={user?.email} />
        )}
      </div>
      <Rows>
        {TOGGLES.map(({ name, title, about, needsPlan }) => (
          <Row
            key={name}
            title={title}
            actions={
              <Switch
                aria-label={title}
                // It holds its place while loading, so that the text beside it does not move.
                style={chosen ? undefined : { visibility: 'hidden' }}
                checked={chosen?.[name] ?? true}
                disabled={name !== 'emailNotifications' && chosen?.emailNotifications === false}
                onChange={(isOn) => {
                  choose(name, isOn);
                }}
              />
            }
          >
            <p className="hf-muted">{about}</p>
            {lacksPlan && needsPlan && (
              <p className="hf-small">
                {needsPlan} the {PLANS[PLAN_NEEDED].name} plan.
              </p>
            )}
          </Row>
        ))}
      </Rows>
      {lacksPlan && (
        <div className="hf-panel-body">
          <div>
            <UpgradeButton plan={PLAN_NEEDED} />
          </div>
        </div>
      )}
    </Panel>
  );
}
