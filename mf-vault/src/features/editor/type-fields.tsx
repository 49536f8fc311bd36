import { PartFields, Segmented } from '@holdfast/ui/controls';
import { CARD_PARTS, IDENTITY_PARTS, ITEM_TYPES } from '@holdfast/vault-core/items';
import { LoginFields } from './login-fields.tsx';
import type { FormProps } from './use-item-form.ts';

const TYPE_OPTIONS = Object.entries({ ...ITEM_TYPES, note: 'Note' }).map(([value, label]) => ({ value, label }));

export function TypePicker({ editor }: FormProps) {
  return (
    <Segmented
      block
      aria-label="Type"
      options={TYPE_OPTIONS}
      value={editor.form.type}
      onChange={(type) => {
        editor.set({ type });
      }}
    />
  );
}

export function TypeFields({ editor }: FormProps) {
  const { form, set } = editor;
  const { type } = form;
  if (type !== 'card' && type !== 'identity') return type === 'login' && <LoginFields editor={editor} />;
  return (
    <div className="vault-pairs">
      <PartFields
        parts={type === 'card' ? CARD_PARTS : IDENTITY_PARTS}
        values={form[type]}
        onChange={(values) => {
          set({ [type]: values });
        }}
      />
    </div>
  );
}
