import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Field, Input, Notice, TextArea } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { editFrom, type OpenItem } from '@holdfast/vault-core/items';
import { type SubmitEvent, useState } from 'react';
import { nounFor } from '../../shared/format.ts';
import { MoreFields } from './more-fields.tsx';
import { PasskeyList } from './passkey-list.tsx';
import { TypeFields, TypePicker } from './type-fields.tsx';
import { useItemForm } from './use-item-form.ts';

interface Props {
  editing?: OpenItem;
  onClose: () => void;
  /** Called after a save, in place of `onClose`. */
  onSaved?: (id: string) => void;
}

/** Adds an item, or edits `editing`. What changes elsewhere meanwhile does not disturb the form, and is merged. */
export function ItemEditor({ editing, onClose, onSaved = onClose }: Props) {
  const { vault, toast } = usePlatform();
  const [base] = useState(editing);
  const editor = useItemForm(base?.item);
  const { form, fieldError, input, errorOf } = editor;
  const noun = nounFor(form.type);
  const failed = `Failed to ${base ? 'update' : 'add'} ${noun.toLowerCase()}. Please try again.`;

  const { run, isBusy, failure } = useAction({ fallback: failed, errorToast: { title: 'Error', description: failed } });

  async function save() {
    const edit = editFrom(form, base?.item);
    if (base) await vault.edit(base, edit);
    const id = base?.id ?? (await vault.add({ type: form.type, siteName: '', ...edit }));
    toast({ title: 'Success', description: `${noun} has been ${base ? 'updated' : 'added'} successfully` });
    onSaved(id);
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    editor.showError();
    if (fieldError)
      event.currentTarget.querySelector<HTMLElement>(`[data-field="${CSS.escape(fieldError.field)}"]`)?.focus();
    else void run(save);
  }

  return (
    <Dialog title={`${base ? 'Edit' : 'Add'} ${noun}`} onClose={onClose} holdsInput>
      <form className="hf-stack" autoComplete="off" noValidate onSubmit={onSubmit}>
        {!base && <TypePicker editor={editor} />}
        <Field label={form.type === 'login' ? 'Site Name' : 'Name'} required error={errorOf('siteName')}>
          {(control) => <Input {...control} {...input('siteName')} autoFocus />}
        </Field>
        <TypeFields editor={editor} />
        <PasskeyList editor={editor} />
        <Field label="Notes">
          {(control) => <TextArea {...control} {...input('notes')} rows={form.type === 'note' ? 9 : 2} />}
        </Field>
        <MoreFields editor={editor} />
        {failure && <Notice tone="danger">{failure}</Notice>}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={isBusy}>
            {isBusy ? 'Saving...' : 'Save'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
