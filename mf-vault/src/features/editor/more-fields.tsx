import { Button, Input, SecretInput } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';
import { newEntryId } from '@holdfast/vault-core/items';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { TagField } from './tag-field.tsx';
import { TotpField } from './totp-field.tsx';
import { type FormProps, withEntry } from './use-item-form.ts';

function CustomFields({ editor: { form, set } }: FormProps) {
  const { fields } = form;
  const addButton = (label: string, hidden: boolean) => (
    <Button
      icon={<Plus size={16} />}
      onClick={() => {
        set({ fields: [...fields, { id: newEntryId(), name: '', value: '', hidden }] });
      }}
    >
      {label}
    </Button>
  );

  return (
    <>
      {fields.map(({ id, name, value, hidden }, index) => {
        const Value = hidden ? SecretInput : Input;
        const bind = (part: 'name' | 'value') => ({
          'aria-label': `Field ${index + 1} ${part}`,
          onChange({ target }: { target: HTMLInputElement }) {
            set({ fields: withEntry(fields, id, { [part]: target.value }) });
          },
        });
        return (
          <div key={id} className="editor-custom">
            <Input {...bind('name')} value={name} placeholder="Name" />
            <Value {...bind('value')} value={value} placeholder="Value" />
            <Button
              type="text"
              aria-label={`Remove field ${index + 1}`}
              icon={<X size={16} />}
              onClick={() => {
                set({ fields: fields.filter((field) => field.id !== id) });
              }}
            />
          </div>
        );
      })}
      <div className="hf-row">
        {addButton('Text field', false)}
        {addButton('Hidden field', true)}
      </div>
    </>
  );
}

/** Collapsed unless the item already uses them. */
export function MoreFields({ editor }: FormProps) {
  const { form, set, setTypedTag } = editor;
  const [isUsed] = useState(form.totp !== '' || form.tags.length + form.fields.length > 0 || form.critical);
  const flag = (name: 'favorite' | 'critical', label: string) => (
    <Checkbox
      checked={form[name]}
      onChange={({ target }) => {
        set({ [name]: target.checked });
      }}
    >
      {label}
    </Checkbox>
  );

  return (
    <details className="editor-more" open={isUsed}>
      <summary>More options</summary>
      <div className="hf-stack">
        {form.type === 'login' && <TotpField editor={editor} />}
        <TagField
          label="Tags"
          tags={form.tags}
          onTyping={setTypedTag}
          onChange={(tags) => {
            set({ tags });
          }}
        />
        <CustomFields editor={editor} />
        {flag('favorite', 'Favorite')}
        {form.type === 'login' && flag('critical', 'Critical: its password counts as old after 90 days')}
      </div>
    </details>
  );
}
