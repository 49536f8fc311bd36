import { type ChangeEvent, type SubmitEvent, useState } from 'react';
import type * as z from 'zod';

/** Text fields checked by a schema. Faults show from the first submit on, and the text survives a failure. */
export function useForm<Name extends string, Output>(
  schema: z.ZodType<Output, Record<Name, string>>,
  initial: Record<Name, string>,
  submit: (values: Output) => Promise<void>,
) {
  const [values, setValues] = useState(initial);
  const [showsFaults, setShowsFaults] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const result = schema.safeParse(values);

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setShowsFaults(true);
    if (!result.success) {
      event.currentTarget.querySelector<HTMLElement>(`[name=${String(result.error.issues[0]?.path[0])}]`)?.focus();
    } else if (!isBusy) {
      setBusy(true);
      void submit(result.data).finally(() => {
        setBusy(false);
      });
    }
  }

  return {
    values,
    isBusy,
    clear: (name: Name) => {
      setValues((current) => ({ ...current, [name]: '' }));
      setShowsFaults(false);
    },
    reset: () => {
      setValues(initial);
      setShowsFaults(false);
    },
    form: { onSubmit, noValidate: true, className: 'hf-stack' },
    faultOf: (name: Name) =>
      showsFaults ? result.error?.issues.find(({ path }) => path[0] === name)?.message : undefined,
    input: (name: Name) => ({
      name: name as string,
      value: values[name],
      onChange({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
        setValues((current) => ({ ...current, [name]: value }));
      },
    }),
  };
}
