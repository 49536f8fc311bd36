import { LIMITS } from '@holdfast/contracts';
import { ProofDialog } from '../account/proof.tsx';
import { turnOnBiometrics } from './turn-on.ts';

export function TurnOnBiometricsDialog({ onClose }: { onClose: () => void }) {
  return (
    <ProofDialog
      title="Unlock with your fingerprint or face?"
      confirmLabel="Turn on"
      onClose={onClose}
      onProved={() => turnOnBiometrics().then(onClose)}
    >
      <p>
        Anyone who can unlock this device, even with its PIN, can then open your vault here. You still type your master
        password every {LIMITS.biometricDays} days.
      </p>
      <p className="hf-muted">Your device saves a passkey, and then asks again to test it.</p>
    </ProofDialog>
  );
}
