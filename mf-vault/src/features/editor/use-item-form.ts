import { findFault, formOf, hasChanges, type Item, type ItemForm, newEntryId } from '@holdfast/vault-core/items';
import { type ChangeEvent, useMemo, useState } from 'react';
import { useNaming } from './use-naming.ts';

type TextField = { [Name in keyof ItemForm]: ItemForm[Name] extends string ? Name : never }[keyof ItemForm];

function initialForm(editing: Item | undefined): ItemForm {
  const form = formOf(editing);
  return form.urls.length > 0 ? form : { ...form, urls: [{ id: newEntryId(), url: '' }] };
}

export function useItemForm(editing: Item | undefined, restored?: ItemForm) {
  const [form, setForm] = useState(() => restored ?? initialForm(editing));
  const [typedTag, setTypedTag] = useState('');
  const [showsError, setShowsError] = useState(false);
  const fieldError = findFault(form, editing);
  const naming = useNaming(form, setForm);
  const unsaved = useMemo(() => {
    const held = typedTag.trim() ? { ...form, tags: [...form.tags, typedTag.trim()] } : form;
    return hasChanges(held, editing) ? held : undefined;
  }, [form, typedTag, editing]);

  const set = (changed: Partial<ItemForm>) => {
    setForm((current) => ({ ...current, ...changed }));
  };
  return {
    form,
    /** The form with any half-typed tag, if closing would lose something. */
    unsaved,
    fieldError,
    isNew: !editing,
    naming,
    set,
    setTypedTag,
    reset: () => {
      setForm(initialForm(editing));
      setTypedTag('');
    },
    showError: () => {
      setShowsError(true);
    },
    errorOf: (field: string) => (showsError && fieldError?.field === field ? fieldError.message : undefined),
    input: (name: TextField) => ({
      'data-field': name,
      value: form[name],
      onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
        set({ [name]: target.value });
      },
    }),
  };
}

export interface FormProps {
  editor: ReturnType<typeof useItemForm>;
}

export function withEntry<Entry extends { id: string }>(
  list: readonly Entry[],
  id: string,
  changed: Partial<Entry>,
): Entry[] {
  return list.map((entry) => (entry.id === id ? { ...entry, ...changed } : entry));
}
