import { ChevronDown } from 'lucide-react';
import { useId, useState } from 'react';
import type { Topic } from '../topics.tsx';

/** At most one topic is open, and only its body is drawn. Give a `key` where two may have one title. */
export function Accordion({ topics }: { topics: readonly (Topic & { key?: string })[] }) {
  const id = useId();
  const [open, setOpen] = useState<string | null>(null);
  return (
    <div className="hf-panel">
      {topics.map(({ title, key = title, body }, index) => (
        <div key={key} className="help-question">
          <h2>
            <button
              type="button"
              id={`${id}-question-${index}`}
              aria-expanded={key === open}
              aria-controls={`${id}-answer-${index}`}
              onClick={() => {
                setOpen(key === open ? null : key);
              }}
            >
              {title}
              <ChevronDown size={18} />
            </button>
          </h2>
          <section id={`${id}-answer-${index}`} aria-labelledby={`${id}-question-${index}`} hidden={key !== open}>
            <div className="hf-prose">{key === open && body}</div>
          </section>
        </div>
      ))}
    </div>
  );
}
