import { type ReactNode, useId } from 'react';

export interface ControlProps {
  id: string;
  status?: 'error';
  'aria-invalid': boolean;
  'aria-required'?: boolean;
  'aria-describedby'?: string;
}

interface Props {
  label: string;
  required?: boolean;
  error?: string;
  /** Shown under the control. */
  hint?: ReactNode;
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, required, error, hint, children }: Props) {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean) as string[];
  return (
    <div className="hf-field">
      <div>
        <label htmlFor={id}>{label}</label>
        {required && (
          <span className="hf-muted" aria-hidden>
            {' *'}
          </span>
        )}
      </div>
      {children({
        id,
        status: error ? 'error' : undefined,
        'aria-invalid': Boolean(error),
        'aria-required': required,
        'aria-describedby': describedBy.join(' ') || undefined,
      })}
      {error && (
        <p id={`${id}-error`} className="hf-field-error" role="alert">
          {error}
        </p>
      )}
      {hint && <div id={`${id}-hint`}>{hint}</div>}
    </div>
  );
}
