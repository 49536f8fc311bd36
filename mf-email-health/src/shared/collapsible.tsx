import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

/** `startsOpen` is read once, so that a new result never collapses what the user is reading. */
export function Collapsible({
  title,
  startsOpen,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  children: ReactNode;
}) {
  const [open] = useState(startsOpen);
  return (
    <details className="email-fold" open={open}>
      <summary>
        <ChevronRight size={16} />
        {title}
      </summary>
      {children}
    </details>
  );
}
