import { PAID_PLANS, type PaidPlanId } from '@holdfast/contracts';
import { Tabs } from '@holdfast/ui';
import { useLocation, useNavigate, useParams } from '@holdfast/ui/router';
import { useState } from 'react';
import { Brand } from '../brand.tsx';
import { lastVaultId } from '../session/device.ts';
import { Titled } from '../titled.tsx';
import './auth.css';
import { LoginForm } from './login-form.tsx';
import { PlanPanel } from './plan-panel.tsx';
import { RegisterForm } from './register-form.tsx';

export function AuthPage() {
  const params = useParams();
  const state: unknown = useLocation().state;
  const navigate = useNavigate();
  const named = PAID_PLANS.find((id) => id === params.plan);
  const [picked, setPicked] = useState<PaidPlanId>('complete');
  const [tab, setTab] = useState(!named && lastVaultId() ? 'login' : 'register');
  const plan = named ?? picked;

  // The state says where to go back to after signing in.
  const goTo = (path: string) => void navigate(path, { replace: true, state });

  return (
    <Titled title={tab === 'login' ? 'Login' : 'Create Account'}>
      <main className="auth">
        <header className="auth-brand">
          <Brand />
        </header>
        <PlanPanel
          plan={plan}
          onPick={(id) => {
            goTo(`/auth/${id}`);
          }}
        />
        <section className="auth-forms">
          <h1>{tab === 'login' ? 'Welcome back' : 'Create your vault'}</h1>
          <Tabs
            activeKey={tab}
            destroyOnHidden
            onChange={(next) => {
              setPicked(plan);
              setTab(next);
              goTo('/auth');
            }}
            items={[
              { key: 'register', label: 'Create Account', children: <RegisterForm plan={plan} /> },
              { key: 'login', label: 'Login', children: <LoginForm /> },
            ]}
          />
        </section>
      </main>
    </Titled>
  );
}
