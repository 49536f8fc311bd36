import type { ReactNode } from 'react';

export type Tone = 'good' | 'warning' | 'danger' | 'neutral' | 'accent';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`hf-badge hf-tone-${tone}`}>{children}</span>;
}
