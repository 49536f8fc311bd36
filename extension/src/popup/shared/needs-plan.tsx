import { Button, EmptyState } from '@holdfast/ui';
import { Sparkles } from 'lucide-react';
import { useCall } from '../use-call.ts';
import { openTab } from './open-tab.ts';
import { Screen } from './screen.tsx';

export function NeedsPlan({ server, onBack }: { server: string; onBack: () => void }) {
  const areFree = useCall('plans.areFree', undefined).data;
  const seePlans = (
    <Button
      type="primary"
      onClick={() => {
        openTab(`${server}/payment/premium`);
      }}
    >
      See plans
    </Button>
  );
  return (
    <Screen title="You have no plan" onBack={onBack}>
      <EmptyState icon={<Sparkles />} action={seePlans}>
        <p>Adding, editing and the generator need a plan. You can always fill and copy what is in your vault.</p>
        {areFree && <p>Every plan is free on this server.</p>}
      </EmptyState>
    </Screen>
  );
}
