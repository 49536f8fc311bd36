import type { ReactNode } from 'react';

interface Heading {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, description, actions, children }: Heading & { description?: ReactNode }) {
  return (
    <div className="hf-page">
      <header className="hf-heading">
        <div>
          <h1>{title}</h1>
          {description && <p className="hf-muted">{description}</p>}
        </div>
        {actions && <div className="hf-row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Panel({ title, actions, children }: Heading) {
  return (
    <section className="hf-panel" aria-label={title}>
      <header className="hf-heading">
        <h2>{title}</h2>
        {actions && <div className="hf-row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}
