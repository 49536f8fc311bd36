import { hasCode, type HoldfastError, PLANS, type SignInReply, type SignInStep } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button, Field, Input, Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { Usb } from 'lucide-react';
import { WhatADeviceKeeps } from '../offline/what-a-device-keeps.tsx';
import { continueSignIn } from '../session/session.ts';
import { toast } from '../toasts/toast.ts';
import { useForm } from '../use-form.ts';
import { codeFormSchema } from './forms.ts';
import { signWithKey } from './security-key.ts';

interface StepProps {
  step: Omit<SignInStep, 'ticket'>;
  isBusy: boolean;
  answer: (reply: () => Promise<SignInReply>) => Promise<void>;
}

function SecondFactor({ step: { hasApp, keyOptions }, isBusy, answer }: StepProps) {
  const { form, input, errorOf } = useForm(codeFormSchema, { code: '' }, (reply) => answer(async () => reply));
  return (
    <>
      <h2>Two-factor authentication</h2>
      {keyOptions && (
        <Button
          type="primary"
          size="large"
          icon={<Usb size={18} />}
          autoFocus
          disabled={isBusy}
          onClick={() => void answer(async () => ({ assertion: await signWithKey(keyOptions) }))}
        >
          Use security key
        </Button>
      )}
      <form {...form} aria-label="Second factor">
        <Field
          label="Code"
          error={errorOf('code')}
          hint={
            <p className="hf-muted hf-small">
              {hasApp ? 'From your authenticator app, or one' : 'One'} of your backup codes.
            </p>
          }
        >
          {(control) => <Input {...control} {...input('code')} autoFocus={!keyOptions} autoComplete="one-time-code" />}
        </Field>
        <Button type={keyOptions ? 'default' : 'primary'} htmlType="submit" size="large" block disabled={isBusy}>
          {isBusy ? 'Checking...' : 'Verify'}
        </Button>
      </form>
      <p className="hf-muted hf-small">
        Lost them all? <Link to="/forgot-password">Use your recovery kit</Link>.
      </p>
    </>
  );
}

function MoveDevice({ step: { devices = [], freeUpgrade }, isBusy, answer }: StepProps) {
  return (
    <>
      <h2>Use Holdfast on this device?</h2>
      {freeUpgrade && (
        <>
          <p>Your plan covers one device. To stay signed in on all of them, upgrade at no cost.</p>
          <Button
            type="primary"
            size="large"
            autoFocus
            disabled={isBusy}
            onClick={() => void answer(async () => ({ upgrade: true }))}
          >
            Upgrade to {PLANS[freeUpgrade].name} for free
          </Button>
        </>
      )}
      <p>
        {freeUpgrade ? 'Or keep your plan.' : 'Your plan covers one device.'} Moving here signs out{' '}
        <bdi>{devices.join(', ')}</bdi>. Nothing is lost, and you can move back whenever you like.
      </p>
      <WhatADeviceKeeps />
      <Button
        type={freeUpgrade ? 'default' : 'primary'}
        size="large"
        autoFocus={!freeUpgrade}
        disabled={isBusy}
        onClick={() => void answer(async () => ({ moveHere: true }))}
      >
        Move to this device
      </Button>
    </>
  );
}

interface Props {
  pause: HoldfastError;
  follow: (attempt: Promise<void>) => Promise<void>;
  onCancel: () => void;
}

export default function SignInSteps({ pause, follow, onCancel }: Props) {
  const { run, isBusy, failure } = useAction({ fallback: 'An error occurred during login' });
  const Step = pause.code === 'device-limit' ? MoveDevice : SecondFactor;

  const answer: StepProps['answer'] = (reply) =>
    run(async () => {
      await follow(continueSignIn(await reply())).catch((error: unknown) => {
        if (!hasCode(error, 'sign-in-expired')) throw error;
        toast({ title: 'Login Failed', description: error.message, destructive: true });
        onCancel();
      });
    });

  return (
    <div className="hf-stack auth-steps">
      <Step step={pause.details} isBusy={isBusy} answer={answer} />
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="link" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
