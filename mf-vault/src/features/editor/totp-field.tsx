import { Button, Field, Input } from '@holdfast/ui';
import { parseTotp } from '@holdfast/vault-core/items';
import { QrCode } from 'lucide-react';
import { useRef, useState } from 'react';
import { readQrCode } from './read-qr.ts';
import type { FormProps } from './use-item-form.ts';

export function TotpField({ editor: { form, input, set } }: FormProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [imageError, setImageError] = useState<string>();
  const parsed = form.totp.trim() ? parseTotp(form.totp) : undefined;

  async function takeImage(file: File | undefined) {
    if (!file) return;
    const text = await readQrCode(file).catch(() => undefined);
    const isKey = Boolean(text && /^(otpauth|steam)/i.test(text));
    if (text && isKey) set({ totp: text });
    const fieldError =
      text === undefined
        ? 'That file is not an image that this browser can read.'
        : 'No QR code was found in that image.';
    setImageError(isKey ? undefined : text ? 'That QR code is not an authenticator key.' : fieldError);
  }

  const hint =
    parsed && 'problem' in parsed ? (
      <p className="hf-small vault-warning" role="status">
        This key will be saved, but gives no codes. {parsed.problem}
      </p>
    ) : (
      <p className="hf-small hf-muted">A secret or an otpauth address. You can also paste an image of the QR code.</p>
    );
  const choose = (
    <Button type="text" size="small" icon={<QrCode size={15} />} onClick={() => picker.current?.click()}>
      QR image
    </Button>
  );

  return (
    <Field label="Authenticator Key" error={imageError} hint={hint}>
      {(control) => (
        <>
          <Input
            {...control}
            {...input('totp')}
            className="hf-password-input"
            suffix={choose}
            onPaste={({ clipboardData }) => void takeImage(clipboardData.files[0])}
          />
          <input
            ref={picker}
            type="file"
            accept="image/*"
            hidden
            onChange={({ target }) => {
              void takeImage(target.files?.[0]);
              target.value = '';
            }}
          />
        </>
      )}
    </Field>
  );
}
