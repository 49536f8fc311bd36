import type { ReactNode } from 'react';

/** Keeps how something works out of the way of those who only want to use it. */
export function Why({ label = 'Why?', children }: { label?: string; children: ReactNode }) {
  return (
    <details className="hf-why">
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
