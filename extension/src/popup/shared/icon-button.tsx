import type { ComponentProps } from 'react';

/** A plain button, since a list draws many on each keystroke. */
export function IconButton({ label, title = label, ...props }: ComponentProps<'button'> & { label: string }) {
  return <button type="button" className="icon-button" aria-label={label} title={title} {...props} />;
}
