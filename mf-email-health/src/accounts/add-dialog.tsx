import { emailHealthRoutes, findMailProvider, newEmailAccountSchema, parseMailbox } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button, Field, Input, Notice } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { PasswordField } from '../logins/password-field.tsx';
import { useKeepPassword } from '../logins/use-keep-password.ts';
import { useAction } from '../use-email-health.ts';
import { OwnDomain } from './own-domain.tsx';

type TextField = 'email' | 'provider' | 'description';

export function AddDialog({ onClose, onAdded }: { onClose: () => void; onAdded: () => void }) {
  const { api } = usePlatform();
  const keepPassword = useKeepPassword();
  const [typed, setTyped] = useState<Partial<Record<TextField, string>>>({});
  const [password, setPassword] = useState('');
  const [ownsDomain, setOwnsDomain] = useState(false);
  const [isTried, setTried] = useState(false);
  const [addedId, setAddedId] = useState<string>();

  const domain = parseMailbox(typed.email ?? '')?.domain ?? '';
  const body = { email: '', provider: findMailProvider(domain)?.name ?? '', description: '', ...typed, ownsDomain };
  const faults = newEmailAccountSchema.safeParse(body).error?.issues ?? [];

  // The account goes first, so that one which the server refuses leaves nothing in the vault.
  const add = useAction('Failed to Add Account', async () => {
    const id = addedId ?? (await api(emailHealthRoutes.addEmailAccount, { body })).id;
    setAddedId(id);
    const description = await keepPassword(id, body, password);
    onAdded();
    return { title: 'Email Account Added', description };
  });

  const textField = (name: TextField, label: string, placeholder: string) => (
    <Field
      label={label}
      required={name !== 'description'}
      error={isTried ? faults.find(({ path }) => path[0] === name)?.message : undefined}
    >
      {(control) => (
        <Input
          {...control}
          autoFocus={name === 'email'}
          inputMode={name === 'email' ? 'email' : undefined}
          placeholder={placeholder}
          disabled={addedId !== undefined}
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
          setTried(true);
          if (faults.length === 0 && password && !add.isPending) add.mutate();
        }}
      >
        {textField('email', 'Email Address', 'you@example.com')}
        <PasswordField
          mailbox={body}
          value={password}
          error={isTried && !password ? 'Password is required' : undefined}
          onChange={setPassword}
        />
        {textField('provider', 'Provider', 'Gmail, Outlook, your employer…')}
        {textField('description', 'Description', 'Personal, work…')}
        <OwnDomain domain={domain} checked={ownsDomain} disabled={addedId !== undefined} onChange={setOwnsDomain} />
        <p className="hf-muted hf-small">
          The server keeps the address, provider and description, and how the password was judged. It looks the domain
          up in DNS, and the address in the breach sources that it has, which may be outside services.
        </p>
        {add.isError && addedId && (
          <Notice tone="neutral">The account is added, but its password is not linked yet. Try again to finish.</Notice>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={add.isPending}>
            Add Account
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
