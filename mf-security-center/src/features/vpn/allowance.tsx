import { formatBytes } from '@holdfast/humanize';
import { UpgradeButton } from '@holdfast/platform';
import { Bar, Notice } from '@holdfast/ui';
import { isUsedUp, type Vpn } from './use-vpn.ts';

const dayFormat = new Intl.DateTimeFormat('en-US', { month: 'long', day: 'numeric', timeZone: 'UTC' });

export function Allowance({ vpn }: { vpn: Vpn }) {
  const { usedBytes, allowedBytes, resetsAt } = vpn.usage;
  const used = formatBytes(usedBytes);
  if (allowedBytes === null)
    return <p className="vpn-foot hf-muted">{used} used this month. Your plan has no limit.</p>;

  const day = `${dayFormat.format(new Date(resetsAt))} (UTC)`;
  const percent = Math.min(100, Math.floor((100 * usedBytes) / allowedBytes));
  return (
    <div className="vpn-foot hf-stack">
      {isUsedUp(vpn) && (
        <Notice tone="warning" title="This month’s allowance is used up" action={<UpgradeButton plan="complete" />}>
          The VPN carries nothing until {day}. Switch the tunnel off in WireGuard to get your device back online.
        </Notice>
      )}
      <div className="vpn-allowance">
        <Bar label="VPN allowance used" percent={percent} tone="accent" />
        <p className="hf-muted">
          {used} of {formatBytes(allowedBytes)} used. It starts again on {day}.
        </p>
      </div>
    </div>
  );
}
