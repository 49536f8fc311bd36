import { accountRoutes, LIMITS, sessionRoutes } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Choice, Row } from '@holdfast/ui';
import { formatDuration } from 'date-fns';
import { refreshAccount } from '../session/user.ts';

const CHOICES = [1, 5, 15, 30, 60, 240, LIMITS.maxIdleMinutes];

export function AutoLockRow() {
  const { user, api, toast } = usePlatform();
  const { run, failure } = useAction({ fallback: 'The time could not be saved. Please try again.' });
  const options = [...new Set([...CHOICES, user.idleMinutes])]
    .sort((a, b) => a - b)
    .map(
      (minutes) =>
        [String(minutes), formatDuration({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })] as const,
    );

  async function save(idleMinutes: number) {
    await api(accountRoutes.updateUser, { body: { idleMinutes } });
    // Otherwise the server would keep to the old deadline until the next report.
    await Promise.all([api(sessionRoutes.reportActivity, {}), refreshAccount()]);
    toast({ title: 'Auto-lock time saved' });
  }

  return (
    <Row
      title="Auto-lock"
      actions={
        <Choice
          label="Auto-lock time"
          value={String(user.idleMinutes)}
          options={options}
          onChange={(minutes) => void run(() => save(Number(minutes)))}
        />
      }
    >
      <p className="hf-muted">Each of your devices locks after this long without activity.</p>
      {failure && (
        <p className="hf-field-error" role="alert">
          {failure}
        </p>
      )}
    </Row>
  );
}
