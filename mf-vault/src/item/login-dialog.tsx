import { generatePassword } from '@holdfast/passwords/generate';
import { sentenceFor, usePlatform, useRating } from '@holdfast/platform';
import { Button, Field, Input, Notice, PasswordInput, StrengthMeter, TextArea } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { editFrom, findFault, type LoginForm, loginFormOf, type OpenItem } from '@holdfast/vault-core/items';
import { useMutation } from '@tanstack/react-query';
import { WandSparkles } from 'lucide-react';
import { type ChangeEvent, type SubmitEvent, useState } from 'react';

const UNRATED = { strength: 'weak', score: 0, suggestions: [] } as const;
const MESSAGES = {
  add: {
    title: 'Add Password',
    done: 'Password has been added successfully',
    failed: 'Failed to add password. Please try again.',
  },
  edit: {
    title: 'Edit Password',
    done: 'Password has been updated successfully',
    failed: 'Failed to update password. Please try again.',
  },
};

/** Adds a login, or edits `editing`. What changes elsewhere meanwhile does not disturb the form, and is merged. */
export function LoginDialog({ editing, onClose }: { editing?: OpenItem; onClose: () => void }) {
  const { vault, ratePassword, toast } = usePlatform();
  const [base] = useState(editing);
  const [form, setForm] = useState(() => loginFormOf(base?.item));
  const [showsFault, setShowsFault] = useState(false);
  const rating = useRating(ratePassword, form.password, [form.siteName, form.username]);
  const fault = findFault(form, base?.item);
  const messages = MESSAGES[base ? 'edit' : 'add'];

  const save = useMutation({
    async mutationFn() {
      const edit = editFrom(form, base?.item);
      await (base ? vault.edit(base, edit) : vault.add({ type: 'login', siteName: '', ...edit }));
    },
    onSuccess() {
      toast({ title: 'Success', description: messages.done });
      onClose();
    },
    onError() {
      toast({ title: 'Error', description: messages.failed, destructive: true });
    },
  });

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setShowsFault(true);
    if (fault) event.currentTarget.querySelector<HTMLElement>(`[name=${fault.field}]`)?.focus();
    else if (!save.isPending) save.mutate();
  }

  const set = (name: keyof LoginForm, value: string) => {
    setForm((current) => ({ ...current, [name]: value }));
  };
  const faultOf = (name: keyof LoginForm) => (showsFault && fault?.field === name ? fault.message : undefined);
  const input = (name: keyof LoginForm) => ({
    name,
    value: form[name],
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      set(name, target.value);
    },
  });

  const generate = (
    <Button
      type="text"
      size="small"
      icon={<WandSparkles size={15} />}
      onClick={() => {
        set('password', generatePassword());
      }}
    >
      Generate
    </Button>
  );
  const meter =
    (rating ?? !form.password) ? (
      <StrengthMeter {...(rating ?? UNRATED)} />
    ) : (
      <p className="hf-muted vault-unrated">Not checked yet</p>
    );

  return (
    <Dialog title={messages.title} onClose={onClose} holdsInput>
      <form className="hf-stack" noValidate onSubmit={onSubmit}>
        <Field label="Site Name" required error={faultOf('siteName')}>
          {(control) => <Input {...control} {...input('siteName')} autoFocus />}
        </Field>
        <Field label="Site URL" error={faultOf('siteUrl')}>
          {(control) => <Input {...control} {...input('siteUrl')} inputMode="url" placeholder="example.com" />}
        </Field>
        <Field label="Username" required={!base} error={faultOf('username')}>
          {(control) => <Input {...control} {...input('username')} />}
        </Field>
        <Field label="Password" required={!base} error={faultOf('password')} hint={meter}>
          {(control) => (
            <PasswordInput {...control} {...input('password')} autoComplete="new-password" actions={generate} />
          )}
        </Field>
        <Field label="Notes">{(control) => <TextArea {...control} {...input('notes')} rows={3} />}</Field>
        {save.isError && <Notice tone="danger">{sentenceFor(save.error, messages.failed)}</Notice>}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={save.isPending}>
            {save.isPending ? 'Saving...' : 'Save'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
