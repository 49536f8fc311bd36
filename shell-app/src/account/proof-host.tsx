import type { ProofRequest } from '@holdfast/platform';
import { atom, useAtom } from 'jotai';
import { lazy, Suspense, useEffect } from 'react';

export const proofRequestAtom = atom<ProofRequest | null>(null);

const ProofDialog = lazy(async () => ({ default: (await import('./proof.tsx')).ProofDialog }));

/** Shows the dialog that a remote has asked for, so that no remote has to handle the master password. */
export function ProofHost() {
  const [request, setRequest] = useAtom(proofRequestAtom);
  // Locking unmounts this component, and the request must not outlive it.
  useEffect(
    () => () => {
      setRequest(null);
    },
    [setRequest],
  );
  if (!request) return null;
  const close = () => {
    setRequest(null);
  };
  return (
    <Suspense>
      <ProofDialog {...request} onProved={() => request.onProved().then(close)} onClose={close}>
        <p>{request.text}</p>
      </ProofDialog>
    </Suspense>
  );
}
