import { autoLockChoices } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Choice, Row } from '@holdfast/ui';
import { useSyncExternalStore } from 'react';
import { chooseIdleMinutes, readIdleMinutes, watchIdleMinutes } from '../session/auto-lock.ts';

export function AutoLockRow() {
  const { user, toast } = usePlatform();
  const minutes = useSyncExternalStore(watchIdleMinutes, readIdleMinutes);

  function choose(chosen: string): void {
    chooseIdleMinutes(user.id, Number(chosen));
    toast({ title: 'Auto-lock time saved' });
  }

  return (
    <Row
      title="Auto-lock"
      actions={
        <Choice label="Auto-lock time" value={String(minutes)} options={autoLockChoices(minutes)} onChange={choose} />
      }
    >
      <p className="hf-muted">This browser locks after this long without activity. Each device has its own time.</p>
    </Row>
  );
}
