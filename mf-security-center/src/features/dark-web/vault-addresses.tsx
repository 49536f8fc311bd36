import { formatNumber, plural } from '@holdfast/humanize';
import { usePlatform, useVaultQuery } from '@holdfast/platform';
import { normalizeIdentifier } from '@holdfast/security-core';
import { Button } from '@holdfast/ui';

const SHOWN = 6;

interface Props {
  monitored: string[];
  /** Filters the suggestions, so that any of a large vault's addresses can be found. */
  typed: string;
  onPick: (address: string) => void;
}

export function VaultAddresses({ monitored, typed, onPick }: Props) {
  const { exposure } = usePlatform();
  const { data = [] } = useVaultQuery(['monitoring', 'addresses'], () => exposure.addresses());
  const offered = data
    .filter(({ address }) => address.includes(typed.trim().toLowerCase()))
    .filter(({ address }) => normalizeIdentifier('email', address) && !monitored.includes(address))
    .sort((a, b) => b.logins - a.logins);
  if (offered.length === 0) return null;
  return (
    <div className="monitoring-offers" role="group" aria-label="Found in your vault">
      <p className="hf-muted hf-small">Found in your vault. None is sent unless you pick it and add it.</p>
      <div className="hf-row">
        {offered.slice(0, SHOWN).map(({ address, logins }) => (
          <Button
            key={address}
            size="small"
            onClick={() => {
              onPick(address);
            }}
          >
            <span className="hf-clip">{address}</span>
            {logins > 0 && <span className="hf-muted">{plural(logins, 'login')}</span>}
          </Button>
        ))}
        {offered.length > SHOWN && (
          <span className="hf-muted hf-small">Type to find {formatNumber(offered.length - SHOWN)} more</span>
        )}
      </div>
    </div>
  );
}
