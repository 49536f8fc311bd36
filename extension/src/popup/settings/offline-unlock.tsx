import { useState } from 'react';
import { call } from '../../messaging/call.ts';
import { useToasts } from '../shared/toasts.tsx';
import { Toggle } from '../shared/toggle.tsx';

export function OfflineUnlock({ stored }: { stored: boolean }) {
  const [isOn, setOn] = useState(stored);
  const { fail } = useToasts();
  function choose(value: boolean): void {
    call('session.setOfflineUnlock', value).then(() => {
      setOn(value);
    }, fail);
  }
  return (
    <>
      <Toggle label="Offline unlock" value={isOn} onChange={choose} />
      <p className="hf-muted hf-small">
        {isOn
          ? 'Your master password alone opens this browser’s copy. Whoever takes this device can try guesses at it without limit.'
          : 'Each unlock needs the server, and your second factor if you have one.'}
      </p>
    </>
  );
}
