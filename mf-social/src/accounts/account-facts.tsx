import type { SocialAccount } from '@holdfast/contracts';
import { useVaultQuery } from '@holdfast/platform';
import { formatTime } from '@holdfast/ui/controls';
import { Link } from '@holdfast/ui/router';
import { count } from '../words.ts';

function LoginName({ id }: { id: string }) {
  const { data, isError } = useVaultQuery(['summaries', [id]], (vault) => vault.summaries([id]));
  if (!data) return isError ? 'Could not be read' : '…';
  const [login] = data;
  if (!login || login.deletedAt) return 'No longer in your vault';
  return <Link to={`/vault?view=${id}`}>{login.siteName || 'Unnamed login'}</Link>;
}

interface Props {
  account: SocialAccount;
  unresolved: number;
  onShowIssues: () => void;
}

export function AccountFacts({ account: { lastScanned, vaultId, email }, unresolved, onShowIssues }: Props) {
  const issues = count(unresolved, 'unresolved issue');
  return (
    <dl className="social-facts">
      <div>
        <dt>Last scanned</dt>
        <dd>{lastScanned ? formatTime(lastScanned) : 'Never'}</dd>
      </div>
      <div>
        <dt>Issues</dt>
        <dd>
          {unresolved === 0 ? (
            issues
          ) : (
            <button type="button" className="social-text-button" onClick={onShowIssues}>
              {issues}
            </button>
          )}
        </dd>
      </div>
      <div>
        <dt>Vault login</dt>
        <dd>{vaultId ? <LoginName id={vaultId} /> : 'None linked'}</dd>
      </div>
      <div>
        <dt>Email</dt>
        <dd>{email ?? 'None given'}</dd>
      </div>
    </dl>
  );
}
