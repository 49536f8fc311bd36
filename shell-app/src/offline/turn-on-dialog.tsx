import { ProofDialog } from '../account/proof.tsx';
import { renewEnrolment } from '../biometrics/renew.ts';
import { makeOfflineKey } from './key-upkeep.ts';

export function TurnOnOfflineDialog({ onClose }: { onClose: () => void }) {
  return (
    <ProofDialog
      title="Turn on offline unlock?"
      confirmLabel="Turn on"
      onClose={onClose}
      onProved={(password) => makeOfflineKey(password, { isAskedFor: true }).then(renewEnrolment).then(onClose)}
    >
      <p>This browser will keep your account key, encrypted with your master password, until you sign out.</p>
    </ProofDialog>
  );
}
