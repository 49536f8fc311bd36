import type { KeptSettings } from '@holdfast/contracts';
import { usePlatform, useWatched } from '@holdfast/platform';
import { Page } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useAtom } from 'jotai';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Draft, KitStep } from './kit-step.tsx';
import { PasswordStep } from './password-step.tsx';
import { ResealingStep } from './resealing-step.tsx';
import { securedUserAtom } from './state.ts';
import { startSecuring } from './steps.ts';

function Step() {
  const { user, syncStatus } = usePlatform();
  const { unresealed } = useWatched(syncStatus);
  const [securedUser, setSecuredUser] = useAtom(securedUserAtom);
  const [isSecured, setSecured] = useState(securedUser === user.id);
  const [draft, setDraft] = useState<Draft>();
  // Also while step 1 is being sent, since the server announces that before the new kit is at hand.
  const [isAtFirstStep, setAtFirstStep] = useState(false);
  // Once securing is cancelled, here or elsewhere, its kit must not be shown again.
  const [wasSecuring, setWasSecuring] = useState(user.securing !== null);
  if (wasSecuring !== (user.securing !== null)) {
    setWasSecuring(!wasSecuring);
    if (wasSecuring) setDraft(undefined);
  }
  if (unresealed > 0 && !isSecured && !user.securing) setSecured(true);
  // So that the next visit starts afresh.
  useEffect(() => {
    if (isSecured) setSecuredUser(undefined);
  }, [isSecured, setSecuredUser]);

  function goToFirstStep() {
    setAtFirstStep(true);
  }

  async function start(current: string, password: string, kept: KeptSettings) {
    goToFirstStep();
    setDraft({ password, recoveryKey: await startSecuring(current, password, kept) });
    setAtFirstStep(false);
  }

  if (isAtFirstStep) return <PasswordStep onStart={start} />;
  if (user.securing) return <KitStep {...user.securing} draft={draft} onDraft={setDraft} onRestart={goToFirstStep} />;
  return isSecured ? <ResealingStep /> : <PasswordStep onStart={start} />;
}

export default function SecureAccountPage() {
  return (
    <div className="hf-stack kit-page">
      <Link to="/settings/security">
        <ArrowLeft size={16} /> Back to Settings
      </Link>
      <Page
        title="Secure my account"
        description="For when someone else may have had your master password, your recovery kit or one of your devices."
      >
        <Step />
      </Page>
    </div>
  );
}
