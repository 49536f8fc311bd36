import { sentenceFor } from '@holdfast/platform';
import { useState } from 'react';

/** Runs one thing at a time, and keeps the sentence of its failure. Not a mutation, whose cache would keep secrets. */
export function useAction(fallback: string) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    await work().catch((error: unknown) => {
      setFailure(sentenceFor(error, fallback));
    });
    setBusy(false);
  }

  return { run, isBusy, failure };
}
