import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { IconButton } from './icon-button.tsx';

interface Props {
  title: string;
  onBack: () => void;
  /** Beside the title. */
  tools?: ReactNode;
  /** The main buttons, which stay in view. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Any screen but the list. It takes the focus, and Escape leaves it where the browser lets a popup have that key. */
export function Screen({ title, onBack, tools, actions, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    onBack();
  });

  useEffect(() => {
    if (!heading.current?.closest('main')?.contains(document.activeElement)) heading.current?.focus();
    const listening = new AbortController();
    addEventListener('keydown', onKeyDown, { signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, []);

  return (
    <main className="screen">
      <header className="screen-bar">
        <IconButton label="Back" onClick={onBack}>
          <ArrowLeft size={18} />
        </IconButton>
        <h1 ref={heading} tabIndex={-1} className="hf-clip" title={title}>
          {title}
        </h1>
        {tools}
      </header>
      <div className="screen-body hf-stack">{children}</div>
      {actions && <footer className="screen-actions">{actions}</footer>}
    </main>
  );
}
