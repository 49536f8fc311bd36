import type { EmailAccount } from '@holdfast/contracts';
import { plural, pluralForm } from '@holdfast/humanize';
import { usePlatform, useVaultQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { KeyRound, Network } from 'lucide-react';
import { useState } from 'react';
import { LinkDialog } from './link-dialog.tsx';
import { isUsernameOf } from './match.ts';

function useVaultFacts({ email, vaultId }: EmailAccount) {
  const { exposure } = usePlatform();
  return useVaultQuery(
    ['email-health', 'facts', email, vaultId],
    async (vault) => {
      const [addresses, linked] = await Promise.all([exposure.addresses(), vault.summaries(vaultId ? [vaultId] : [])]);
      const login = linked.find(({ deletedAt, hasPassword }) => !deletedAt && hasPassword);
      const using = addresses
        .filter(({ address }) => isUsernameOf({ email }, { username: address }))
        .reduce((sum, { logins }) => sum + logins, 0);
      // The mailbox does not depend on itself.
      return { login, dependents: Math.max(0, using - Number(login !== undefined && isUsernameOf({ email }, login))) };
    },
    { keepPrevious: true },
  ).data;
}

/** What only the vault knows of an account. None of it leaves the browser. */
export function VaultFacts({ account }: { account: EmailAccount }) {
  const facts = useVaultFacts(account);
  const [isLinking, setLinking] = useState(false);
  const linkButton = (label: string) => (
    <Button
      size="small"
      onClick={() => {
        setLinking(true);
      }}
    >
      {label}
    </Button>
  );

  return (
    <>
      {facts?.login && (
        <p className="email-fact">
          <KeyRound size={16} />
          <span>
            Its password is in <Link to={`/vault?view=${facts.login.id}`}>{facts.login.siteName}</Link>.
          </span>
          {linkButton('Link Another')}
        </p>
      )}
      {facts && !facts.login && (
        <Notice tone="neutral" action={linkButton(account.vaultId ? 'Link Another Login' : 'Link a Login')}>
          {account.vaultId ? 'Its login is gone from your vault, or has no password' : 'No login is linked'}, so the
          password is not being checked.
        </Notice>
      )}
      {facts && (
        <p className="email-fact">
          <Network size={16} />
          <span>
            {facts.dependents === 0
              ? 'No other login in your vault has this address as its username.'
              : `${plural(facts.dependents, 'login')} in your vault ${pluralForm(facts.dependents, 'depends', 'depend')} on this mailbox for password resets.`}
          </span>
        </p>
      )}
      {isLinking && (
        <LinkDialog
          account={account}
          onClose={() => {
            setLinking(false);
          }}
        />
      )}
    </>
  );
}
