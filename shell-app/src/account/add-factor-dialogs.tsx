import { factorRoutes, labelSchema, type RouteResponse } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Field, Input, Notice, SecretText } from '@holdfast/ui';
import { QrCode } from '@holdfast/ui/controls';
import { Dialog } from '@holdfast/ui/overlays';
import { proxy } from 'comlink';
import { useState } from 'react';
import * as z from 'zod';
import { codeFormSchema } from '../auth/forms.ts';
import { enrolKey, signWithKey } from '../auth/security-key.ts';
import { useForm } from '../use-form.ts';
import './account.css';
import { addFactor } from './factor-changes.ts';
import { FormActions } from './form-actions.tsx';
import { ProofDialog } from './proof.tsx';

interface Props {
  /** The ids of the factors that the account had when the dialog opened. */
  before: readonly string[];
  onAdded: () => void;
  onClose: () => void;
}

/** The password is kept while the dialog is open, to find out what happened if the last answer is lost. */
type Started<Enrolment> = { password: string; enrolment: Enrolment } | undefined;

interface ProofStepProps<Enrolment> extends Omit<Props, 'onAdded'> {
  title: string;
  start: () => Promise<Enrolment>;
  onStarted: (started: Started<Enrolment>) => void;
}

/** The first step of either dialog: the server begins an enrolment only after a fresh proof. */
function ProofStep<Enrolment>({ title, before, start, onStarted, onClose }: ProofStepProps<Enrolment>) {
  return (
    <ProofDialog
      title={title}
      confirmLabel="Continue"
      onProved={async (password) => {
        onStarted({ password, enrolment: await start() });
      }}
      onClose={onClose}
    >
      <p>
        {before.length === 0
          ? 'Signing in will then need it as well as your password, and your other devices are signed out.'
          : 'Any one of your second factors is enough to sign in.'}
      </p>
    </ProofDialog>
  );
}

export function AddAppDialog({ before, onAdded, onClose }: Props) {
  const title = 'Add an authenticator app';
  const platform = usePlatform();
  const { api } = platform;
  const [started, setStarted] = useState<Started<RouteResponse<typeof factorRoutes.startApp>>>();
  const { run, failure } = useAction({ fallback: 'The app could not be added. Please try again.' });
  const { form, input, errorOf, isBusy } = useForm(codeFormSchema, { code: '' }, (body) =>
    run(async () => {
      if (!started) return;
      const send = () => api(factorRoutes.addApp, { body });
      await addFactor(platform, { password: started.password, factor: started.enrolment.secret, before, send });
      onAdded();
    }),
  );
  if (!started) {
    const start = () => api(factorRoutes.startApp, {});
    return <ProofStep title={title} before={before} start={start} onStarted={setStarted} onClose={onClose} />;
  }
  return (
    <Dialog title={title} onClose={isBusy ? undefined : onClose} holdsInput>
      <p>
        Scan this with an app on your phone, or type the key into it. Do not keep it only in Holdfast, since you need it
        to get in.
      </p>
      <div className="account-enrol">
        <QrCode text={started.enrolment.uri} label="QR code for your authenticator app" />
        <SecretText>{started.enrolment.secret.replace(/(.{4})(?=.)/g, '$1 ')}</SecretText>
      </div>
      <form {...form}>
        <Field label="Code from the app" error={errorOf('code') ?? failure}>
          {(control) => (
            <Input {...control} {...input('code')} autoFocus inputMode="numeric" autoComplete="one-time-code" />
          )}
        </Field>
        <FormActions label="Add app" isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}

export function AddKeyDialog({ before, onAdded, onClose }: Props) {
  const title = 'Add a security key';
  const platform = usePlatform();
  const { api } = platform;
  const [started, setStarted] = useState<Started<object>>();
  const { run, failure } = useAction({ fallback: 'The key could not be added. Please try again.' });
  const { form, input, errorOf, isBusy } = useForm(
    z.object({ name: labelSchema }),
    { name: 'Security key' },
    ({ name }) =>
      run(async () => {
        if (!started) return;
        const body = { name, attestation: await enrolKey(started.enrolment) };
        const send = () => api(factorRoutes.addKey, { body });
        await addFactor(platform, { password: started.password, factor: proxy(signWithKey), before, send });
        onAdded();
      }),
  );
  if (!started) {
    const start = () => api(factorRoutes.startKey, {});
    return <ProofStep title={title} before={before} start={start} onStarted={setStarted} onClose={onClose} />;
  }
  return (
    <Dialog title={title} onClose={isBusy ? undefined : onClose} holdsInput>
      <p>Have your key ready. Your browser will ask you to touch it.</p>
      <form {...form}>
        <Field label="Name" error={errorOf('name')}>
          {(control) => <Input {...control} {...input('name')} autoFocus />}
        </Field>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <FormActions label="Add key" isBusy={isBusy} onClose={onClose} />
      </form>
    </Dialog>
  );
}
