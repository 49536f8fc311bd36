import { type FocusEvent, useRef, useState } from 'react';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Not what is only asked for to go on, and is as quickly typed again: a current password, a code or a search. */
const WORTH_KEEPING = `:is(textarea, input):not([readonly], [type="checkbox"], [type="radio"], [type="file"], [type="search"],
  [autocomplete="current-password"], [autocomplete="one-time-code"])`;

/** Notices text that the user has put in the fields of an element. Spread `watch` on that element. */
export function useTypedText() {
  const ref = useRef<HTMLDivElement>(null);
  const [firstValues] = useState(() => new WeakMap<Element, string>());

  function onFocus({ target }: FocusEvent) {
    if (target.matches(WORTH_KEEPING) && !firstValues.has(target)) firstValues.set(target, (target as TextField).value);
  }

  // A secret may have been generated, without its field ever having the focus.
  const isTyped = (field: TextField) =>
    field.value !== '' && ('masked' in field.dataset || field.value !== (firstValues.get(field) ?? field.value));

  return {
    watch: { ref, onFocus },
    hasTypedText: () => [...(ref.current?.querySelectorAll<TextField>(WORTH_KEEPING) ?? [])].some(isTyped),
  };
}
