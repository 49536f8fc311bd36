import { formatNumber, plural } from '@holdfast/humanize';
import { usePlatform, useWatched } from '@holdfast/platform';
import { Notice, Panel } from '@holdfast/ui';
import { Link, LinkButton } from '@holdfast/ui/router';
import { VaultReport } from '../sync/vault-report.tsx';
import './secure.css';

function Progress() {
  const { records, unresealed, error } = useWatched(usePlatform().syncStatus);
  const done = records - unresealed;
  const percent = records === 0 ? 0 : Math.floor((100 * done) / records);
  return (
    <Panel title="Step 3 of 3: Encrypting your vault with its new key">
      <div className="hf-panel-body">
        <span className="hf-bar hf-tone-accent" role="progressbar" aria-label="Items encrypted" aria-valuenow={percent}>
          <span style={{ width: `${percent}%` }} />
        </span>
        <p className="hf-muted">
          {formatNumber(done)} of {plural(records, 'record')}. You can leave this page: any of your devices goes on with
          it. Your new kit works already, and the old one no longer does.
        </p>
        {error && <Notice tone="warning">{error.message}</Notice>}
      </div>
    </Panel>
  );
}

export function ResealingStep() {
  const { syncedAt, unresealed, blocked } = useWatched(usePlatform().syncStatus);
  if (!syncedAt || unresealed > 0 || blocked)
    return (
      <>
        <VaultReport />
        <Progress />
      </>
    );
  return (
    <Panel title="Your account is secured">
      <div className="hf-panel-body">
        <p>Your old password, kit and keys no longer get anyone in, and open nothing that you save from now on.</p>
        <ul className="secure-list">
          <li>
            <strong>Change the passwords in your vault</strong>, starting with email and money. Whoever got in could
            read them.
          </li>
          <li>Sign in again on your other devices, with the new password.</li>
          <li>
            <Link to="/settings/security">Set up a second factor</Link>, or make new backup codes for the one you kept.
          </li>
          <li>Set up scheduled backups, scheduled scans and VPN devices again.</li>
          <li>Backup files that you downloaded before today still need the kit of their day.</li>
        </ul>
        <div>
          <LinkButton to="/" type="primary">
            Done
          </LinkButton>
        </div>
      </div>
    </Panel>
  );
}
