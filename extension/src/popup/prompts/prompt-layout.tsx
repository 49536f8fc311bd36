import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import './prompts.css';

/** A page chooses when a prompt opens, so a click or key that was meant for the page must not answer it. */
const ARMING_MS = 500;

/** Nor must a key that the page has had the user hold down since before it opened. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
}

interface Props {
  title: string;
  /** Why the last answer failed. */
  error?: string;
  children: ReactNode;
}

/** Its controls are disabled at first. Then the first with `data-autofocus` gets the focus. */
export function PromptLayout({ title, error, children }: Props) {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, ARMING_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  const controls = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (isArmed) controls.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, [isArmed]);

  return (
    <main className="prompt">
      <h1>{title}</h1>
      <fieldset ref={controls} onKeyDown={ignoreHeldKey} disabled={!isArmed}>
        {children}
      </fieldset>
      {error && (
        <p role="alert" className="prompt-error">
          {error}
        </p>
      )}
    </main>
  );
}
