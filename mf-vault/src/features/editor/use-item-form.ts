import { findFault, formOf, type Item, type ItemForm, newEntryId } from '@holdfast/vault-core/items';
import { type ChangeEvent, useState } from 'react';

type TextField = { [Name in keyof ItemForm]: ItemForm[Name] extends string ? Name : never }[keyof ItemForm];

export function useItemForm(editing: Item | undefined) {
  const [form, setForm] = useState(() => {
    const initial = formOf(editing);
    return initial.urls.length > 0 ? initial : { ...initial, urls: [{ id: newEntryId(), url: '' }] };
  });
  const [showsError, setShowsError] = useState(false);
  const fieldError = findFault(form, editing);

  const set = (changed: Partial<ItemForm>) => {
    setForm((current) => ({ ...current, ...changed }));
  };
  return {
    form,
    fieldError,
    isNew: !editing,
    set,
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
