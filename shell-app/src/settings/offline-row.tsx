import { usePlatform } from '@holdfast/platform';
import { Badge, Row } from '@holdfast/ui';
import { Switch } from '@holdfast/ui/controls';
import { useQuery } from '@tanstack/react-query';
import { WifiOff } from 'lucide-react';
import { useState } from 'react';
import { canCacheApp, isAppCached } from '../offline/app-copy.ts';
import { OFFLINE_QUERY_KEY } from '../offline/key-upkeep.ts';
import { offlineKeyOf, turnOff } from '../offline/offline-keys.ts';
import { TurnOnOfflineDialog } from '../offline/turn-on-dialog.tsx';

const BADGES = {
  off: <Badge>Off</Badge>,
  ready: <Badge tone="good">Ready</Badge>,
  partial: <Badge tone="warning">{canCacheApp ? 'Still downloading' : 'Only in a tab that is open'}</Badge>,
};

const readState = async (userId: string) =>
  !offlineKeyOf(userId) ? 'off' : (await isAppCached()) ? 'ready' : 'partial';

export function OfflineRow() {
  const { user } = usePlatform();
  const [isAsking, setAsking] = useState(false);
  const { data: state, refetch } = useQuery({
    queryKey: [OFFLINE_QUERY_KEY],
    queryFn: () => readState(user.id),
    refetchInterval: 1000,
    gcTime: 0,
  });
  const close = () => {
    setAsking(false);
    void refetch();
  };

  function choose(isOn: boolean) {
    if (!isOn) turnOff();
    setAsking(isOn);
    void refetch();
  }

  return (
    <Row
      icon={<WifiOff size={18} />}
      title="Offline unlock"
      badges={state && BADGES[state]}
      actions={
        <Switch aria-label="Offline unlock" checked={state !== undefined && state !== 'off'} onChange={choose} />
      }
    >
      <p className="hf-muted">
        Your master password opens this browser’s copy of your vault when the server cannot be reached, with no second
        factor. Whoever takes this device can try guesses at it without limit.
      </p>
      {isAsking && <TurnOnOfflineDialog onClose={close} />}
    </Row>
  );
}
