import { useState } from 'react';

/** Sends a prompt's answer, one at a time. The prompt stays busy after one that succeeds, since the popup then closes. */
export function useAnswer() {
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  function answer(send: () => Promise<unknown>): void {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    send().catch((failure: unknown) => {
      setError((failure as Error).message);
      setBusy(false);
    });
  }

  return { answer, error, isBusy };
}
