import { ConfirmDialog, IconButton } from '@holdfast/ui/overlays';
import { describePasskey, type Passkey } from '@holdfast/vault-core/items';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { PasskeyDetail } from '../item/entry-list.tsx';
import type { FormProps } from './use-item-form.ts';

/** Passkeys are made on their sites, so here they can only be removed. */
export function PasskeyList({ editor: { form, set } }: FormProps) {
  const [removing, setRemoving] = useState<Passkey>();
  const close = () => {
    setRemoving(undefined);
  };

  if (form.passkeys.length === 0) return null;
  return (
    <>
      <dl className="vault-details">
        {form.passkeys.map((passkey) => (
          <PasskeyDetail
            key={passkey.id}
            value={describePasskey(passkey)}
            createdAt={passkey.createdAt}
            actions={
              <IconButton
                label={`Remove passkey for ${describePasskey(passkey)}`}
                icon={<Trash2 size={17} />}
                onClick={() => {
                  setRemoving(passkey);
                }}
              />
            }
          />
        ))}
      </dl>
      {removing && (
        <ConfirmDialog
          title="Remove Passkey"
          confirmLabel="Remove"
          danger
          onConfirm={() => {
            set({ passkeys: form.passkeys.filter(({ id }) => id !== removing.id) });
            close();
          }}
          onClose={close}
        >
          <p className="vault-wrap">
            Once you save, the passkey for <strong>{describePasskey(removing)}</strong> will no longer sign you in. Make
            sure that you have another way into that account. History can bring it back.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
