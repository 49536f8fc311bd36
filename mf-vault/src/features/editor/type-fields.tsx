import { Notice } from '@holdfast/ui';
import { PartFields, Segmented } from '@holdfast/ui/controls';
import { ITEM_TYPES, partsToEdit, typesLeftOut, withParts } from '@holdfast/vault-core/items';
import '../types/type-fields.css';
import { LoginFields } from './login-fields.tsx';
import type { FormProps } from './use-item-form.ts';

const SHORT_NAMES = { ...ITEM_TYPES, note: 'Note', wifi: 'Wi-Fi' };
const TYPE_OPTIONS = Object.entries(SHORT_NAMES).map(([value, label]) => ({ value, label }));

/** The form keeps what was typed under each type, and only the chosen type's is saved. */
export function TypePicker({ editor }: FormProps) {
  const leftOut = typesLeftOut(editor.form);
  return (
    <>
      <Segmented
        block
        className="vault-types"
        aria-label="Type"
        options={TYPE_OPTIONS}
        value={editor.form.type}
        onChange={(type) => {
          editor.set({ type });
        }}
      />
      {leftOut.length > 0 && (
        <Notice tone="neutral">
          What you typed under {new Intl.ListFormat('en').format(leftOut)} is saved only if you switch back.
        </Notice>
      )}
    </>
  );
}

export function TypeFields({ editor }: FormProps) {
  const { form, set, errorOf } = editor;
  const shown = partsToEdit(form);
  if (!shown) return form.type === 'login' && <LoginFields editor={editor} />;
  return (
    <div key={form.type} className="vault-parts">
      <PartFields
        {...shown}
        errorOf={errorOf}
        onChange={(values) => {
          set(withParts(form, values));
        }}
      />
    </div>
  );
}
