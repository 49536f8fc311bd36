import { hasCode, LIMITS } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { useState } from 'react';
import { TurnOnBiometricsDialog } from './turn-on-dialog.tsx';
import { turnOnBiometrics } from './turn-on.ts';
import { useEnrolment } from './use-enrolment.ts';

/** Leaves the device's prompts two minutes of the time in which the server takes the password as fresh. */
const FRESH_MS = (LIMITS.proofMinutes - 2) * 60_000;

export default function OfferNotice({ typedAt, onClose }: { typedAt: number; onClose: () => void }) {
  const enrolment = useEnrolment(usePlatform().user.id);
  const { run, isBusy, failure } = useAction({ fallback: 'That did not work.' });
  const [isAsking, setAsking] = useState(false);

  async function turnOn(): Promise<void> {
    try {
      if (Date.now() - typedAt > FRESH_MS) setAsking(true);
      else await turnOnBiometrics();
    } catch (error) {
      if (!hasCode(error, 'proof-required')) throw error;
      setAsking(true);
    }
  }

  if (enrolment) return null;
  return (
    <>
      <Notice
        tone={failure ? 'warning' : 'accent'}
        title="Unlock with your fingerprint or face?"
        action={
          <>
            <Button type="primary" disabled={isBusy} onClick={() => void run(turnOn)}>
              Turn on
            </Button>
            <Button disabled={isBusy} onClick={onClose}>
              Not now
            </Button>
          </>
        }
      >
        {failure
          ? `${failure} It is still off.`
          : 'Anyone who can unlock this device, even with its PIN, could then open your vault.'}
      </Notice>
      {isAsking && <TurnOnBiometricsDialog onClose={onClose} />}
    </>
  );
}
