import { useAction } from '@holdfast/platform';
import { type ChangeEvent, type SubmitEvent, useState } from 'react';
import type * as z from 'zod';

export interface Fault<Name extends string> {
  name: Name;
  message: string;
}

function focusField(form: HTMLFormElement, name: string): void {
  form.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
}

/**
 * Text fields checked by a schema. Faults show from the first submit on, and the text survives a failure.
 * `check` is for a rule that takes time. It runs last, and its fault shows until the next edit.
 */
export function useForm<Name extends string, Output>(
  schema: z.ZodType<Output, Record<Name, string>>,
  initial: Record<Name, string>,
  submit: (values: Output) => Promise<void>,
  check?: (values: Record<Name, string>) => Promise<Fault<Name> | undefined>,
) {
  const [values, setValues] = useState(initial);
  const [showsFaults, setShowsFaults] = useState(false);
  // A form shows its own failures, so this toast is only for an unexpected one.
  const { run, isBusy } = useAction({ errorToast: { title: 'Error' } });
  const [refusal, setRefusal] = useState<Fault<Name> & { of: typeof values }>();
  const result = schema.safeParse(values);

  async function checkAndSubmit(output: Output, form: HTMLFormElement) {
    const fault = check && (await check(values));
    setRefusal(fault && { ...fault, of: values });
    if (fault) focusField(form, fault.name);
    else await submit(output);
  }

  function faultOf(name: Name): string | undefined {
    if (!showsFaults) return undefined;
    if (refusal?.of === values && refusal.name === name) return refusal.message;
    return result.error?.issues.find(({ path }) => path[0] === name)?.message;
  }

  function set(name: Name, value: string) {
    setValues((current) => ({ ...current, [name]: value }));
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setShowsFaults(true);
    const form = event.currentTarget;
    if (result.success) void run(() => checkAndSubmit(result.data, form));
    else focusField(form, String(result.error.issues[0]?.path[0]));
  }

  return {
    values,
    isBusy,
    set,
    clear: (name: Name) => {
      set(name, '');
      setShowsFaults(false);
    },
    reset: () => {
      setValues(initial);
      setShowsFaults(false);
    },
    form: { onSubmit, noValidate: true, className: 'hf-stack' },
    faultOf,
    input: (name: Name) => ({
      name: name as string,
      value: values[name],
      onChange({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
        set(name, value);
      },
    }),
  };
}
