import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import './card.css';
import { useAnswer } from './use-answer.ts';

interface Props {
  title: string;
  /** One line under the title, such as the site's host. */
  subtitle?: string;
  tone?: 'warning' | 'danger';
  /** Why the last answer failed. */
  error?: string;
  /** Plain buttons, the main one last and of class `primary`. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, subtitle, tone, error, actions, children }: Props) {
  const { dismiss } = useAnswer();
  return (
    <section
      className="notice-card"
      data-tone={tone}
      aria-label="Holdfast notice"
      onKeyDown={(event) => {
        if (event.key === 'Escape') dismiss(event);
      }}
    >
      <header>
        {tone ? <TriangleAlert size={32} aria-hidden /> : <img src="/icons/64.png" alt="" width={32} height={32} />}
        <div role="alert">
          <h2>{title}</h2>
          <p title={subtitle}>
            <bdi>{subtitle ? `Holdfast · ${subtitle}` : 'Holdfast'}</bdi>
          </p>
        </div>
        <button type="button" className="quiet" aria-label="Close" onClick={dismiss}>
          <X size={16} aria-hidden />
        </button>
      </header>
      <div className="notice-body">
        {error && (
          <p role="alert" className="notice-error">
            {error}
          </p>
        )}
        {children}
      </div>
      {actions && <footer>{actions}</footer>}
    </section>
  );
}
