import { useAction } from '@holdfast/platform';
import { Button, Field, Notice, PasswordInput, SecretText } from '@holdfast/ui';
import { Dices } from 'lucide-react';
import { useState } from 'react';
import { withWorker } from '../session/worker-client.ts';
import type { useForm } from '../use-form.ts';
import { MasterPasswordHint } from './master-password-hint.tsx';
import type { NewPasswordName } from './use-new-password-form.ts';

/** 77 bits. */
const PASSPHRASE = { words: 6, separator: '-', capitalize: false, number: false };

type Fields = Pick<ReturnType<typeof useForm<NewPasswordName, unknown>>, 'input' | 'errorOf' | 'values' | 'set'>;

interface Props {
  /** From `useNewPasswordForm`. */
  form: Fields & { knownWords: string[] };
  label?: string;
  required?: boolean;
}

export function NewPasswordFields({ form, label = 'New master password', required }: Props) {
  const { input, errorOf, values, set, knownWords } = form;
  const [suggested, setSuggested] = useState<string>();
  const { run, failure } = useAction({
    fallback: 'A passphrase could not be made. Check your connection, and try again.',
  });

  async function suggest() {
    const passphrase = await withWorker((worker) => worker.generatePassphrase(PASSPHRASE));
    setSuggested(passphrase);
    set('password', passphrase);
    set('confirmPassword', passphrase);
  }

  const fieldError = errorOf('password');
  return (
    <>
      <Field
        label={label}
        required={required}
        error={fieldError}
        hint={<MasterPasswordHint password={values.password} knownWords={knownWords} hasError={Boolean(fieldError)} />}
      >
        {(control) => <PasswordInput {...control} {...input('password')} autoComplete="new-password" />}
      </Field>
      <div>
        <Button size="small" icon={<Dices size={14} />} onClick={() => void run(suggest)}>
          Suggest a passphrase
        </Button>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {suggested === values.password && (
        <Notice title="Write this down before you go on">
          <SecretText>{suggested}</SecretText>
        </Notice>
      )}
      <Field label="Confirm Password" required={required} error={errorOf('confirmPassword')}>
        {(control) => <PasswordInput {...control} {...input('confirmPassword')} autoComplete="new-password" />}
      </Field>
    </>
  );
}
