import { Button, Field, Input, SecretInput } from '@holdfast/ui';
import { PartFields } from '@holdfast/ui/controls';
import { parseTotp, partsToEdit, withParts } from '@holdfast/vault-core/items';
import { WandSparkles } from 'lucide-react';
import { Strength } from '../shared/strength.tsx';
import { Addresses } from './addresses.tsx';
import { bindText, type FieldsProps } from './drafts.ts';

function totpHint(totp: string) {
  const parsed = totp.trim() ? parseTotp(totp) : undefined;
  return (
    <p className="hf-muted hf-small" aria-live="polite">
      {parsed && 'problem' in parsed
        ? `This key will be saved, but gives no codes. ${parsed.problem}`
        : 'For one-time codes. The site shows it beside its QR code.'}
    </p>
  );
}

export function LoginFields({ onGenerate, ...fields }: FieldsProps & { onGenerate: () => void }) {
  const { form, errorOf } = fields;
  const generate = (
    <Button type="text" size="small" icon={<WandSparkles size={15} />} onClick={onGenerate}>
      Generate
    </Button>
  );
  return (
    <>
      <Field label="Username" error={errorOf('username')}>
        {(control) => <Input {...control} {...bindText(fields, 'username')} />}
      </Field>
      <Field label="Password" error={errorOf('password')} hint={<Strength {...form} />}>
        {(control) => <SecretInput {...control} {...bindText(fields, 'password')} actions={generate} />}
      </Field>
      <Addresses {...fields} />
      <Field label="Authenticator Key" hint={totpHint(form.totp)}>
        {(control) => <SecretInput {...control} {...bindText(fields, 'totp')} />}
      </Field>
    </>
  );
}

export function OtherTypeFields({ form, set, errorOf }: FieldsProps) {
  const shown = partsToEdit(form);
  return (
    shown && (
      <PartFields
        {...shown}
        errorOf={errorOf}
        onChange={(values) => {
          set(withParts(form, values));
        }}
      />
    )
  );
}
