import { PAID_PLANS, type PaidPlanId } from '@holdfast/contracts';
import { Loading, Notice, Tabs } from '@holdfast/ui';
import { Link, useLocation, useNavigate, useParams } from '@holdfast/ui/router';
import { useState } from 'react';
import { Brand } from '../brand.tsx';
import { useServer } from '../server-info.ts';
import { lastVaultId } from '../session/device.ts';
import { Titled } from '../titled.tsx';
import './auth.css';
import { LoginForm } from './login-form.tsx';
import { PlanPanel } from './plan-panel.tsx';
import { RegisterForm } from './register-form.tsx';

function SignUpsClosed() {
  return (
    <Notice title="Sign-ups are closed">
      This server is not taking new accounts. If you already have one, you can still log in.
    </Notice>
  );
}

function QuietLinks() {
  return (
    <footer className="hf-row hf-muted auth-small">
      <Link to="/payment">Compare plans</Link>
      <span aria-hidden>·</span>
      <Link to="/faq">FAQ</Link>
      <span aria-hidden>·</span>
      <Link to="/contact">Contact Support</Link>
    </footer>
  );
}

/** If the server could not describe itself, the forms still show, and their own requests say what is wrong. */
function AuthScreen({ server }: { server: ReturnType<typeof useServer>['data'] }) {
  const params = useParams();
  const { state, hash } = useLocation() as { state: unknown; hash: string };
  const navigate = useNavigate();
  const isClosed = server?.signUpsOpen === false;
  const named = PAID_PLANS.find((id) => id === params.plan);
  const [picked, setPicked] = useState<PaidPlanId>(server?.payments === null ? 'complete' : 'premium');
  const [tab, setTab] = useState(!named && (isClosed || hash === '#login' || lastVaultId()) ? 'login' : 'register');
  const plan = named ?? picked;

  // The state says where to go back to after signing in.
  const goTo = (path: string) => void navigate(path, { replace: true, state });
  const register = isClosed ? <SignUpsClosed /> : <RegisterForm plan={plan} takesPayments={!!server?.payments} />;

  return (
    <Titled title={tab === 'login' ? 'Login' : 'Create Account'}>
      <main className="auth">
        <header className="auth-brand">
          <Brand />
        </header>
        <PlanPanel
          plan={plan}
          payments={server?.payments}
          onPick={(id) => {
            goTo(`/auth/${id}`);
          }}
        />
        <section className="auth-forms">
          <h1>{tab === 'login' ? 'Welcome back' : 'Create your vault'}</h1>
          <div className="hf-stack">
            <Tabs
              activeKey={tab}
              destroyOnHidden
              onChange={(next) => {
                setPicked(plan);
                setTab(next);
                goTo('/auth');
              }}
              items={[
                { key: 'register', label: 'Create Account', children: register },
                { key: 'login', label: 'Login', children: <LoginForm /> },
              ]}
            />
            <QuietLinks />
          </div>
        </section>
      </main>
    </Titled>
  );
}

export function AuthPage() {
  const { data, isFetched } = useServer();
  return isFetched ? <AuthScreen server={data} /> : <Loading label="Opening Holdfast…" />;
}
