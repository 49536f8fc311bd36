import type { ReactNode } from 'react';

/** A heading of the documentation, and its text: paragraphs, lists, links, `kbd`, `code` and notices. */
export function HelpTopic({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="hf-prose">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
