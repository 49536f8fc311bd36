import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';

export function Bar({ label, percent, tone }: { label: string; percent: number; tone: Tone }) {
  return (
    <span
      className={`hf-bar hf-tone-${tone}`}
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      aria-valuemin={0}
      aria-valuemax={100}
    >
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}

interface Stat {
  label: string;
  /** Undefined while it is not known. */
  count: number | undefined;
  tone: Tone;
  action?: ReactNode;
}

/** A count of zero has no colour, since there is then no risk to show. */
export function Stats({ stats }: { stats: readonly Stat[] }) {
  return (
    <div className="hf-stats">
      {stats.map(({ label, count, tone, action }) => (
        <div key={label} className={`hf-stat hf-tone-${count ? tone : 'neutral'}`} role="group" aria-label={label}>
          <span className="hf-stat-count">{count?.toLocaleString('en-US') ?? '–'}</span>
          <span>{label}</span>
          {action}
        </div>
      ))}
    </div>
  );
}
