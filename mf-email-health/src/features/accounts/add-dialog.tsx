import { emailHealthRoutes as routes, newEmailAccountSchema, parseMailbox } from '@holdfast/contracts';
import { useAddOnce, usePlatform, useScanAction } from '@holdfast/platform';
import { findMailProvider } from '@holdfast/security-core';
import { Button, Field, Input, Notice } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { PasswordField } from '../logins/password-field.tsx';
import { useSavePassword } from '../logins/use-save-password.ts';
import { OwnDomain } from './own-domain.tsx';

type TextField = 'email' | 'provider' | 'description';

export function AddDialog({ onClose, onAdded }: { onClose: () => void; onAdded: () => void }) {
  const { exposure } = usePlatform();
  const addOnce = useAddOnce();
  const savePassword = useSavePassword();
  const [typed, setTyped] = useState<Partial<Record<TextField, string>>>({});
  const [password, setPassword] = useState('');
  const [ownsDomain, setOwnsDomain] = useState(false);
  const [wasSubmitted, setSubmitted] = useState(false);
  const [isHalfDone, setHalfDone] = useState(false);

  const { address = '', domain = '' } = parseMailbox(typed.email ?? '') ?? {};
  const body = { email: '', provider: findMailProvider(domain)?.name ?? '', description: '', ...typed, ownsDomain };
  const fieldErrors = newEmailAccountSchema.safeParse(body).error?.issues ?? [];

  // The account goes first, so that one which the server refuses leaves nothing in the vault.
  const add = useScanAction('Failed to Add Account', async (api) => {
    const { id } = await addOnce(
      address,
      async () =>
        (await api(routes.listEmailAccounts, {})).find(({ email }) => parseMailbox(email)?.address === address),
      () => api(routes.addEmailAccount, { body }),
    );
    const { vaultId, description } = await savePassword(id, body, password).catch(async (error: unknown) => {
      // Saving to the vault failed, so the new account is rolled back.
      if (!isHalfDone) await api(routes.removeEmailAccount, { params: { id } }).catch(() => undefined);
      throw error;
    });
    setHalfDone(true);
    await exposure.reportLogin('email-health', id, vaultId);
    onAdded();
    return { title: 'Email Account Added', description };
  });

  const textField = (name: TextField, label: string, placeholder: string) => (
    <Field
      label={label}
      required={name !== 'description'}
      error={wasSubmitted ? fieldErrors.find(({ path }) => path[0] === name)?.message : undefined}
    >
      {(control) => (
        <Input
          {...control}
          autoFocus={name === 'email'}
          inputMode={name === 'email' ? 'email' : undefined}
          placeholder={placeholder}
          disabled={isHalfDone}
          value={body[name]}
          onChange={({ target }) => {
            setTyped({ ...typed, [name]: target.value });
          }}
        />
      )}
    </Field>
  );

  return (
    <Dialog title="Add Email Account" onClose={onClose} holdsInput>
      <form
        className="hf-stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (fieldErrors.length === 0 && password) add.run();
        }}
      >
        {textField('email', 'Email Address', 'you@example.com')}
        <PasswordField
          mailbox={body}
          value={password}
          error={wasSubmitted && !password ? 'Password is required' : undefined}
          onChange={setPassword}
        />
        {textField('provider', 'Provider', 'Gmail, Outlook, your employer…')}
        {textField('description', 'Description', 'Personal, work…')}
        <OwnDomain domain={domain} checked={ownsDomain} disabled={isHalfDone} onChange={setOwnsDomain} />
        <p className="hf-muted hf-small">
          The server keeps these details and the results, but never the password. It looks up the domain’s public mail
          settings, and looks for the address in breach lists, which may be outside services.
        </p>
        {add.failure && isHalfDone && (
          <Notice tone="neutral">
            The account is added and its password is in your vault, but they are not linked yet. Try again to finish.
          </Notice>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={add.isBusy}>
            Add Account
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
