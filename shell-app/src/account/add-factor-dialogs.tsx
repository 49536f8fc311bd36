import { factorRoutes, labelSchema, type RouteResponse } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Field, Input, Notice, SecretText } from '@holdfast/ui';
import { QrCode } from '@holdfast/ui/controls';
import { Dialog } from '@holdfast/ui/overlays';
import { useState } from 'react';
import * as z from 'zod';
import { codeFormSchema } from '../auth/forms.ts';
import { enrolKey } from '../auth/security-key.ts';
import { withNewSession } from '../session/session.ts';
import { useAction } from '../use-action.ts';
import { useForm } from '../use-form.ts';
import './account.css';
import { FormActions } from './form-actions.tsx';
import { ProofDialog } from './proof.tsx';

interface Props {
  isFirst: boolean;
  onAdded: (added: { backupCodes: string[] | null }) => void;
  onClose: () => void;
}

const introduce = (isFirst: boolean) => (
  <p>
    {isFirst
      ? 'Signing in will then need it as well as your password, and your other devices are signed out.'
      : 'Any one of your second factors is enough to sign in.'}
  </p>
);

export function AddAppDialog({ isFirst, onAdded, onClose }: Props) {
  const title = 'Add an authenticator app';
  const { api } = usePlatform();
  const [started, setStarted] = useState<RouteResponse<typeof factorRoutes.startApp>>();
  const { run, failure } = useAction('The app could not be added. Please try again.');
  const { form, input, faultOf, isBusy } = useForm(codeFormSchema, { code: '' }, (body) =>
    run(() => withNewSession(() => api(factorRoutes.addApp, { body })).then(onAdded)),
  );
  if (!started) {
    return (
      <ProofDialog
        title={title}
        confirmLabel="Continue"
        onProved={() => api(factorRoutes.startApp, {}).then(setStarted)}
        onClose={onClose}
      >
        {introduce(isFirst)}
      </ProofDialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose} holdsInput>
      <p>
        Scan this with an app on your phone, or type the key into it. Do not keep it only in Holdfast, since you need it
        to get in.
      </p>
      <div className="account-enrol">
        <QrCode text={started.uri} label="QR code for your authenticator app" />
        <SecretText>{started.secret.replace(/(.{4})(?=.)/g, '$1 ')}</SecretText>
      </div>
      <form {...form}>
        <Field label="Code from the app" error={faultOf('code') ?? failure}>
          {(control) => (
            <Input {...control} {...input('code')} autoFocus inputMode="numeric" autoComplete="one-time-code" />
          )}
        </Field>
        <FormActions label="Add app" isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function AddKeyDialog({ isFirst, onAdded, onClose }: Props) {
  const title = 'Add a security key';
  const { api } = usePlatform();
  const [options, setOptions] = useState<object>();
  const { run, failure } = useAction('The key could not be added. Please try again.');
  const { form, input, faultOf, isBusy } = useForm(
    z.object({ name: labelSchema }),
    { name: 'Security key' },
    ({ name }) =>
      run(async () => {
        const body = { name, attestation: await enrolKey(options ?? {}) };
        onAdded(await withNewSession(() => api(factorRoutes.addKey, { body })));
      }),
  );
  if (!options) {
    return (
      <ProofDialog
        title={title}
        confirmLabel="Continue"
        onProved={() => api(factorRoutes.startKey, {}).then(setOptions)}
        onClose={onClose}
      >
        {introduce(isFirst)}
      </ProofDialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose} holdsInput>
      <p>Have your key ready. Your browser will ask you to touch it.</p>
      <form {...form}>
        <Field label="Name" error={faultOf('name')}>
          {(control) => <Input {...control} {...input('name')} autoFocus />}
        </Field>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <FormActions label="Add key" isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}
