import { ProofDialog } from '../account/proof.tsx';
import { makePass } from './pass-upkeep.ts';

export function TurnOnOfflineDialog({ onClose }: { onClose: () => void }) {
  return (
    <ProofDialog
      title="Turn on offline unlock?"
      confirmLabel="Turn on"
      onClose={onClose}
      onProved={(password) => makePass(password, { isAskedFor: true }).then(onClose)}
    >
      <p>This browser will keep your account key, encrypted with your master password, until you sign out.</p>
    </ProofDialog>
  );
}
