import { type ItemForm, loadSuffixList, siteNameOf } from '@holdfast/vault-core/items';
import { type ChangeEvent, type ClipboardEvent, type Dispatch, type SetStateAction, useEffect, useRef } from 'react';

/** A phone keyboard's clipboard suggestion fires no paste event. It arrives as one long keystroke. */
function isPasted({ nativeEvent: event }: ChangeEvent): boolean {
  if (!(event instanceof InputEvent) || event.isComposing) return false;
  return ['insertFromPaste', 'insertFromDrop'].includes(event.inputType) || (event.data?.length ?? 0) > 3;
}

const isNameFocused = () => document.activeElement?.matches('[data-field="siteName"]');

/** Names a login after a pasted address. A name that the user typed always stays. */
export function useNaming(form: ItemForm, setForm: Dispatch<SetStateAction<ItemForm>>) {
  const suggested = useRef('');
  const isUnnamed = form.type === 'login' && !form.siteName.trim();

  useEffect(() => {
    if (isUnnamed) loadSuffixList().catch(() => undefined);
  }, [isUnnamed]);

  async function suggest(address: string, apply: (current: ItemForm, name: string, earlier: string) => ItemForm) {
    const name = await siteNameOf(address).catch(() => undefined);
    if (!name) return;
    const earlier = suggested.current;
    suggested.current = name;
    setForm((current) => apply(current, name, earlier));
  }

  return {
    onAddressChange: (event: ChangeEvent<HTMLInputElement>) => {
      if (!isPasted(event)) return;
      void suggest(event.target.value, (current, siteName, earlier) =>
        ['', earlier].includes(current.siteName.trim()) && !isNameFocused() ? { ...current, siteName } : current,
      );
    },
    /** An address in the empty name field moves to the empty address field. */
    onNamePaste: ({ clipboardData }: ClipboardEvent) => {
      const url = clipboardData.getData('text').trim();
      if (!isUnnamed) return;
      // After the browser has put the text in the field.
      setTimeout(() => {
        void suggest(url, (current, siteName) => {
          const [first, ...others] = current.urls;
          const canMove = first && [url, ''].includes(first.url.trim()) && current.siteName.trim() === url;
          return canMove ? { ...current, siteName, urls: [{ ...first, url }, ...others] } : current;
        });
      });
    },
  };
}
