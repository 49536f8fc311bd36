import { useAtomValue } from 'jotai';
import { lazy, Suspense, useEffect, useState } from 'react';
import { store } from '../session/state.ts';
import { readEnrolment } from './enrolment.ts';
import { passwordUnlockAtAtom } from './renew.ts';
import { whyUnsupported } from './support.ts';

const OFFERED = 'holdfast.biometrics-offered';

const OfferNotice = lazy(() => import('./offer-notice.tsx'));

/** Shows once in a browser, just after the master password was typed, and only where it can work. */
export function BiometricOffer() {
  const typedAt = useAtomValue(passwordUnlockAtAtom);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (typedAt === undefined || localStorage.getItem(OFFERED) !== null) return undefined;
    const mounted = new AbortController();
    void whyUnsupported().then((reason) => {
      if (reason || mounted.signal.aborted) return;
      localStorage.setItem(OFFERED, '1');
      setShown(!readEnrolment());
    });
    return () => {
      mounted.abort();
    };
  }, [typedAt]);

  if (!isShown || typedAt === undefined) return null;
  return (
    <Suspense>
      <OfferNotice
        typedAt={typedAt}
        onClose={() => {
          store.set(passwordUnlockAtAtom, undefined);
        }}
      />
    </Suspense>
  );
}
