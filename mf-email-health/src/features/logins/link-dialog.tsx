import { ApiError, type EmailAccount, emailHealthRoutes } from '@holdfast/contracts';
import { usePlatform, useScanAction, useVaultQuery } from '@holdfast/platform';
import { Button, Field, Input, Notice, Row, Rows } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { type Login, sitesOf } from './match.ts';
import { PasswordField } from './password-field.tsx';
import { useSavePassword } from './use-save-password.ts';

const SHOWN = 4;

function LoginPicker({
  account,
  busy,
  onPick,
}: {
  account: EmailAccount;
  busy: boolean;
  onPick: (login: Login) => void;
}) {
  const { exposure } = usePlatform();
  const [search, setSearch] = useState('');
  const { data: logins } = useVaultQuery(
    ['email-health', 'candidates', account.id, search],
    async (vault) => {
      const found = search.trim()
        ? (await vault.list({ search, type: 'login', sort: 'match' }, 0, 50)).items
        : await exposure.loginsFor(sitesOf(account), [account.email]);
      return found.filter(({ hasPassword }) => hasPassword).slice(0, SHOWN);
    },
    { keepPrevious: true },
  );
  const hint = logins?.length === 0 && (
    <p className="hf-muted hf-small">{search ? 'No login matches.' : 'Your vault has no login for this provider.'}</p>
  );
  return (
    <div className="email-picker">
      <Field label="Search your vault" hint={hint}>
        {(control) => (
          <Input
            {...control}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
            }}
          />
        )}
      </Field>
      <Rows>
        {logins?.map((login) => (
          <Row
            key={login.id}
            title={login.siteName}
            actions={
              <Button
                aria-label={`Link ${login.siteName}`}
                disabled={busy}
                onClick={() => {
                  onPick(login);
                }}
              >
                Link
              </Button>
            }
          >
            <p className="hf-muted hf-small">{login.username}</p>
          </Row>
        ))}
      </Rows>
    </div>
  );
}

export function LinkDialog({ account, onClose }: { account: EmailAccount; onClose: () => void }) {
  const { exposure } = usePlatform();
  const savePassword = useSavePassword();
  const [password, setPassword] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);
  const [isHalfDone, setHalfDone] = useState(false);
  const link = useScanAction('Failed to Link Login', async (api, picked: Login | null) => {
    // The server goes first, so that its refusal leaves nothing in the vault.
    const accounts = await api(emailHealthRoutes.listEmailLogins, {});
    if (!accounts.some(({ id }) => id === account.id))
      throw new ApiError('not-found', 'There is no such email account.');
    const { vaultId, description } = picked
      ? { vaultId: picked.id, description: `It is linked to “${picked.siteName}” in your vault.` }
      : await savePassword(account.id, account, password);
    setHalfDone(!picked);
    await exposure.reportLogin('email-health', account.id, vaultId);
    onClose();
    return { title: 'Login Linked', description };
  });

  return (
    <Dialog title="Link a Login" onClose={onClose} holdsInput>
      <p className="hf-muted email-wrap">Pick the login for {account.email}, or enter its password.</p>
      <LoginPicker account={account} busy={link.isBusy} onPick={link.run} />
      <form
        className="hf-stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (password) link.run(null);
        }}
      >
        <PasswordField
          mailbox={account}
          value={password}
          error={wasSubmitted && !password ? 'Password is required' : undefined}
          onChange={setPassword}
        />
        {link.failure && isHalfDone && (
          <Notice tone="neutral">The password is in your vault, but is not linked yet. Try again to finish.</Notice>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={link.isBusy}>
            Use This Password
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
