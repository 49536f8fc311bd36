import { type ChangeEvent, useState } from 'react';

/** The props of a required text field. */
export function useText(initial = '') {
  const [value, setValue] = useState(initial);
  return {
    value,
    required: true,
    spellCheck: false,
    autoCapitalize: 'none',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => {
      setValue(target.value);
    },
  };
}
