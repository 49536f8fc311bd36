import { API_ERRORS } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { useLocation } from '@holdfast/ui/router';
import { Fingerprint } from 'lucide-react';
import { useEffect } from 'react';
import { preloadUnlocked } from '../preload.ts';
import { type Enrolment, isEnrolmentDamaged, STOPPED_WORKING } from './enrolment.ts';

const DUE = {
  time: API_ERRORS['password-due'][1],
  clock: 'This device’s clock has gone back, so Holdfast cannot tell when you last typed it.',
};

const load = () => import('./unlock.ts');

/** For the lock screen: the button, or why there is none this time. */
export function BiometricUnlock({ enrolment }: { enrolment: Enrolment | undefined }) {
  const { run, isBusy, failure } = useAction({ fallback: 'That did not work. Use your master password.' });
  const { pathname } = useLocation();
  const isEnrolled = enrolment !== undefined;
  // Loaded ahead, since some browsers show their prompt only straight after a tap.
  useEffect(() => {
    if (isEnrolled) load().catch(() => undefined);
  }, [isEnrolled]);

  function unlock({ userId }: Enrolment): void {
    preloadUnlocked(pathname);
    void run(async () => (await load()).unlockWithBiometrics(userId));
  }

  if (enrolment?.due) {
    return (
      <Notice title="Time for your master password">
        {DUE[enrolment.due]} Your fingerprint or face works again afterwards.
      </Notice>
    );
  }
  return (
    <>
      {enrolment && (
        <Button
          type="primary"
          size="large"
          block
          autoFocus
          icon={<Fingerprint size={20} />}
          aria-busy={isBusy}
          onClick={() => {
            unlock(enrolment);
          }}
        >
          {isBusy ? 'Unlocking...' : 'Use fingerprint or face'}
        </Button>
      )}
      {failure && <Notice tone="danger">{failure}</Notice>}
      {isEnrolmentDamaged() && <Notice tone="warning">{STOPPED_WORKING}</Notice>}
    </>
  );
}
