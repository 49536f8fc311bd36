import { useAlerts } from '@holdfast/platform';
import { LinkButton } from '@holdfast/ui/router';
import { BellIcon } from 'lucide-react';

export function Bell({ address }: { address: string }) {
  const { data: alerts, isError } = useAlerts();
  const count = alerts?.length ?? 0;
  const label = alerts && !isError ? `Notifications: ${count} active` : 'Notifications';
  return (
    <span className="frame-bell">
      <LinkButton to={address} type="text" aria-label={label} icon={<BellIcon size={18} />} />
      {count > 0 && (
        <span className="frame-bell-count" aria-hidden>
          {count > 99 ? '99+' : count}
        </span>
      )}
    </span>
  );
}
