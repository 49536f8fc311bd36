import type { SocialAccount, SocialIssue } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { useVaultQuery } from '@holdfast/platform';
import { groupIssues, staleBreachCheckTime } from '@holdfast/security-core';
import { formatTime } from '@holdfast/ui/controls';
import { Link } from '@holdfast/ui/router';

function LoginName({ id }: { id: string }) {
  const { data, isError } = useVaultQuery(['summaries', [id]], (vault) => vault.summaries([id]));
  if (!data) return isError ? 'Could not be read' : '…';
  const [login] = data;
  if (!login || login.deletedAt) return 'No longer in your vault';
  return <Link to={`/vault?view=${id}`}>{login.siteName || 'Unnamed login'}</Link>;
}

interface Props {
  account: SocialAccount;
  issues: SocialIssue[];
  onShowIssues: () => void;
}

export function AccountFacts({ account, issues, onShowIssues }: Props) {
  const { lastScanned, vaultId, email, checks, archive } = account;
  const { open, stillFound } = groupIssues(issues);
  const unresolved = plural(open.length, 'unresolved issue');
  const tally = [
    open.length > 0 && unresolved,
    stillFound.length > 0 && `${stillFound.length} marked, but still found`,
  ];
  const answeredAt = lastScanned && staleBreachCheckTime(checks, lastScanned);
  return (
    <dl className="social-facts">
      <div>
        <dt>Last scanned</dt>
        <dd>{lastScanned ? formatTime(lastScanned) : 'Never'}</dd>
        {answeredAt && <dd className="hf-muted hf-small">Breach results from {formatTime(answeredAt)}</dd>}
        {archive?.madeAt && <dd className="hf-muted hf-small">Archive from {formatTime(archive.madeAt)}</dd>}
      </div>
      <div>
        <dt>Issues</dt>
        <dd>
          {issues.length === 0 ? (
            unresolved
          ) : (
            <button type="button" className="social-text-button" onClick={onShowIssues}>
              {tally.filter(Boolean).join(', and ')}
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
