import type { ReactNode } from 'react';

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="hf-panel help-card hf-prose" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
