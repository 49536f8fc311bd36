import type { ReactNode } from 'react';

/** A heading and its text. Every help and legal page is a list of these, so a feature adds its own to the list. */
export interface Topic {
  title: string;
  body: ReactNode;
}

export function Topics({ topics }: { topics: readonly Topic[] }) {
  return (
    <div className="help-topics">
      {topics.map(({ title, body }) => (
        <section key={title} className="help-prose">
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </div>
  );
}
