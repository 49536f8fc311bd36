import { hasCode, type HoldfastError } from '@holdfast/contracts';
import { Loading } from '@holdfast/ui';
import { useLocation } from '@holdfast/ui/router';
import type { Credentials } from '@holdfast/vault-core';
import { lazy, Suspense, useEffect, useState } from 'react';
import { needsOfflineSecret } from '../offline/key-upkeep.ts';
import { preloadUnlocked } from '../preload.ts';
import { keyGapAtom } from '../secure/state.ts';
import { signIn } from '../session/session.ts';
import { store } from '../session/state.ts';
import { withWorker } from '../session/worker-client.ts';
import { checkCurrentPassword } from './password-strength.ts';

const SignInSteps = lazy(() => import('./sign-in-steps.tsx'));

function abandon(): void {
  if (store.get(keyGapAtom)) return;
  withWorker((worker) => worker.abandonSignIn()).catch(() => undefined);
}

/**
 * Where the password is not enough, `steps` asks for the rest. Show it in place of the form. `onPaused` must clear the
 * password, since the page may now be left unattended.
 */
export function useSignIn(onPaused: () => void, onSignedIn?: () => void) {
  const [pause, setPause] = useState<HoldfastError>();
  const { from } = (useLocation().state ?? {}) as { from?: string };
  const isPaused = pause !== undefined;
  useEffect(() => (isPaused ? abandon : undefined), [isPaused]);

  async function follow(attempt: Promise<void>): Promise<void> {
    try {
      await attempt;
      onSignedIn?.();
    } catch (error) {
      // The key gap page takes over from here.
      if (hasCode(error, 'keys-behind') && 'gap' in error.details) return;
      if (!hasCode(error, 'second-factor-required', 'device-limit')) throw error;
      setPause(error);
      onPaused();
    }
  }

  function cancel() {
    setPause(undefined);
  }

  return {
    /** Call it when the user starts to type. */
    warmUp: () => {
      withWorker((worker) => worker.warmUpLogin(needsOfflineSecret())).catch(() => undefined);
      preloadUnlocked(from);
    },
    async start(credentials: Credentials) {
      preloadUnlocked(from);
      await follow(signIn(credentials));
      void checkCurrentPassword(credentials);
    },
    steps: pause && (
      <Suspense fallback={<Loading label="Loading…" />}>
        <SignInSteps key={pause.code} pause={pause} follow={follow} onCancel={cancel} />
      </Suspense>
    ),
  };
}
