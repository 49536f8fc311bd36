import { Button, Notice } from '@holdfast/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Attempt } from './use-attempt.ts';

const WRONG_SECRET = ['wrong-credentials', 'wrong-code'];

interface Props {
  attempt: Attempt;
  /** The button's, at rest and while it waits. */
  labels: [string, string];
  isSecondary?: boolean;
  submit: () => Promise<unknown>;
  children: ReactNode;
}

/** The button is never disabled, which would drop the keyboard's focus. */
export function AttemptForm({ attempt: { isBusy, failure, run }, labels, isSecondary, submit, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  // The secret is the last field, and typing then replaces it.
  useEffect(() => {
    if (!WRONG_SECRET.includes(failure?.code ?? '')) return;
    const secret = [...(form.current?.querySelectorAll('input') ?? [])].at(-1);
    secret?.focus();
    secret?.select();
  }, [failure]);

  return (
    <form
      ref={form}
      className="hf-stack"
      aria-label={labels[0]}
      aria-busy={isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      {children}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <Button type={isSecondary ? 'default' : 'primary'} htmlType="submit" size="large" block aria-disabled={isBusy}>
        {labels[isBusy ? 1 : 0]}
      </Button>
    </form>
  );
}
