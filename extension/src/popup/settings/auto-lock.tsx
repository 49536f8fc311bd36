import { autoLockChoices } from '@holdfast/contracts';
import { Choice } from '@holdfast/ui';
import { useState } from 'react';
import { call } from '../../messaging/call.ts';
import { useToasts } from '../shared/toasts.tsx';

export function AutoLock({ stored }: { stored: number }) {
  const [minutes, setMinutes] = useState(stored);
  const { fail } = useToasts();
  function choose(chosen: string): void {
    call('session.setAutoLock', Number(chosen)).then(() => {
      setMinutes(Number(chosen));
    }, fail);
  }
  return (
    <div className="option">
      Auto-lock
      <Choice label="Auto-lock time" value={String(minutes)} options={autoLockChoices(minutes)} onChange={choose} />
    </div>
  );
}
