import { useAction } from '@holdfast/platform';
import { type ChangeEvent, type SubmitEvent, useState } from 'react';
import type * as z from 'zod';

export interface FieldError<Name extends string> {
  name: Name;
  message: string;
}

function focusField(form: HTMLFormElement, name: string): void {
  form.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
}

/**
 * Text fields validated by a schema. Errors show from the first submit on, and the text survives a failure. `check` is
 * for an asynchronous rule. It runs last, and its error shows until the next edit.
 */
export function useForm<Name extends string, Output>(
  schema: z.ZodType<Output, Record<Name, string>>,
  initial: Record<Name, string>,
  submit: (values: Output) => Promise<void>,
  check?: (values: Record<Name, string>) => Promise<FieldError<Name> | undefined>,
) {
  const [values, setValues] = useState(initial);
  const [showsErrors, setShowsErrors] = useState(false);
  // A form shows its own failures, so this toast is only for an unexpected one.
  const { run, isBusy } = useAction({ errorToast: { title: 'Error' } });
  const [checkError, setCheckError] = useState<FieldError<Name> & { of: typeof values }>();
  const result = schema.safeParse(values);

  async function checkAndSubmit(output: Output, form: HTMLFormElement) {
    const fieldError = check && (await check(values));
    setCheckError(fieldError && { ...fieldError, of: values });
    if (fieldError) focusField(form, fieldError.name);
    else await submit(output);
  }

  function errorOf(name: Name): string | undefined {
    if (!showsErrors) return undefined;
    if (checkError?.of === values && checkError.name === name) return checkError.message;
    return result.error?.issues.find(({ path }) => path[0] === name)?.message;
  }

  function set(name: Name, value: string) {
    setValues((current) => ({ ...current, [name]: value }));
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setShowsErrors(true);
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
      setShowsErrors(false);
    },
    reset: () => {
      setValues(initial);
      setShowsErrors(false);
    },
    form: { onSubmit, noValidate: true, className: 'hf-stack' },
    errorOf,
    input: (name: Name) => ({
      name: name as string,
      value: values[name],
      onChange({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
        set(name, value);
      },
    }),
  };
}
