import { Notice } from '@holdfast/ui';
import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { SessionState } from '../../background/session/state.ts';
import { tryCall } from '../../messaging/call.ts';
import { useCall } from '../use-call.ts';
import { SecondFactorForm } from './second-factor-form.tsx';
import './session.css';
import { SignInForm } from './sign-in-form.tsx';
import { UnlockForm } from './unlock-form.tsx';
import { useAttempt } from './use-attempt.ts';

function Screen({ title, notice, children }: { title: string; notice?: string; children: ReactNode }) {
  return (
    <main className="hf-stack session">
      <header>
        <LockKeyhole size={18} aria-hidden />
        <h1>{title}</h1>
      </header>
      {notice && <Notice>{notice}</Notice>}
      {children}
    </main>
  );
}

function WayIn({ state, secondFactor, notice, ...known }: SessionState) {
  const attempt = useAttempt();
  if (secondFactor)
    return (
      <Screen title="Two-factor authentication">
        <SecondFactorForm server={known.server} step={secondFactor} attempt={attempt} />
      </Screen>
    );
  const Form = state === 'locked' ? UnlockForm : SignInForm;
  return (
    <Screen title={state === 'locked' ? 'Holdfast is locked' : 'Sign in to Holdfast'} notice={notice}>
      <Form {...known} attempt={attempt} />
    </Screen>
  );
}

/** Shows its children once the vault is unlocked. */
export function SessionGate({ children }: { children: ReactNode }) {
  const { data, error } = useCall('session.state', undefined, 'session');
  useEffect(() => void tryCall('session.catchUp'), []);

  if (error)
    return (
      <Screen title="Holdfast could not open">
        <Notice tone="danger">{error.message}</Notice>
      </Screen>
    );
  if (!data) return null;
  if (data.state !== 'unlocked') return <WayIn {...data} />;
  return (
    <>
      {data.notice && (
        <div className="session-notice">
          <Notice tone="warning">{data.notice}</Notice>
        </div>
      )}
      {children}
    </>
  );
}
