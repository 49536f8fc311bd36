import { biometricRoutes, LIMITS } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Badge, Row } from '@holdfast/ui';
import { Switch } from '@holdfast/ui/controls';
import { Fingerprint } from 'lucide-react';
import { useState } from 'react';
import { deleteEnrolment } from './enrolment.ts';
import { useWhyUnsupported } from './support.ts';
import { TurnOnBiometricsDialog } from './turn-on-dialog.tsx';
import { useEnrolment } from './use-enrolment.ts';

const TITLE = 'Fingerprint or face unlock';

export function BiometricsRow() {
  const { user, api } = usePlatform();
  const isOn = useEnrolment(user.id) !== undefined;
  const reason = useWhyUnsupported();
  const [isAsking, setAsking] = useState(false);

  function choose(turnOn: boolean): void {
    setAsking(turnOn);
    if (turnOn) return;
    deleteEnrolment();
    // It is off either way: what the server holds opens nothing without the wrapping.
    api(biometricRoutes.disableBiometrics, {}).catch(() => undefined);
  }

  return (
    <Row
      icon={<Fingerprint size={18} />}
      title={TITLE}
      badges={isOn && !reason ? <Badge tone="good">On</Badge> : <Badge>{reason ? 'Not available' : 'Off'}</Badge>}
      actions={(isOn || reason === null) && <Switch aria-label={TITLE} checked={isOn} onChange={choose} />}
    >
      <p className="hf-muted">
        {reason ?? `For this browser. You still type your master password every ${LIMITS.biometricDays} days.`}
      </p>
      {isAsking && (
        <TurnOnBiometricsDialog
          onClose={() => {
            setAsking(false);
          }}
        />
      )}
    </Row>
  );
}
