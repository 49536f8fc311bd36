import { formOf, hostOf, type ItemForm, newEntryId, type OpenItem } from '@holdfast/vault-core/items';
import type { Draft } from '../../background/items/drafts.ts';

export const blankAddress = () => ({ id: newEntryId(), url: '' });

/** A login for the page at `url`. Only the origin is kept, since the rest of an address can hold a token. */
export function newDraft(url = '', password = ''): Draft {
  const origin = /^https?:/.test(url) ? new URL(url).origin : '';
  const urls = [{ ...blankAddress(), url: origin }];
  return {
    id: crypto.randomUUID(),
    form: { ...formOf(), siteName: hostOf(origin) ?? '', urls, password },
    isOpen: true,
  };
}

export const draftOf = (base: OpenItem): Draft => ({ id: base.id, form: formOf(base.item), base, isOpen: true });

/** What the editor's groups of fields are given. */
export interface FieldsProps {
  form: ItemForm;
  set: (changed: Partial<ItemForm>) => void;
  errorOf: (field: string) => string | undefined;
}

export function bindText({ form, set }: FieldsProps, name: 'siteName' | 'username' | 'password' | 'totp' | 'notes') {
  return {
    value: form[name],
    onChange({ target }: { target: { value: string } }) {
      set({ [name]: target.value });
    },
  };
}
