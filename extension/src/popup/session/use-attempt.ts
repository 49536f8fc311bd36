import { useState } from 'react';

export interface Failure {
  code?: string;
  message: string;
}

/** The state of a call that the user waits for. The screens of a sign-in share one, so that an error outlasts its step. */
export function useAttempt() {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  function run(work: () => Promise<unknown>): void {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    work()
      .catch((error: unknown) => {
        setFailure(error as Failure);
      })
      .finally(() => {
        setBusy(false);
      });
  }

  return { isBusy, failure, run };
}

export type Attempt = ReturnType<typeof useAttempt>;
