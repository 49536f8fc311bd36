import type { Kept } from '@holdfast/contracts';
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
  const [isStarting, setStarting] = useState(false);
  // Once a start is given up, here or elsewhere, its kit must not be shown again.
  const [until, setUntil] = useState(user.securingUntil);
  if (until !== user.securingUntil) {
    setUntil(user.securingUntil);
    if (until && !isStarting) setDraft(undefined);
  }
  if (unresealed > 0 && !isSecured && !user.securingUntil) setSecured(true);
  // So that the next visit starts afresh.
  useEffect(() => {
    if (isSecured) setSecuredUser(undefined);
  }, [isSecured, setSecuredUser]);

  // The server announces the start before the new kit is at hand.
  async function start(current: string, password: string, kept: Kept) {
    setStarting(true);
    try {
      setDraft({ password, recoveryKey: await startSecuring(current, password, kept) });
    } finally {
      setStarting(false);
    }
  }

  if (user.securingUntil && !isStarting) return <KitStep until={user.securingUntil} draft={draft} onDraft={setDraft} />;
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
