import { ChevronDown } from 'lucide-react';
import { useId, useState } from 'react';
import type { Topic } from '../topics.tsx';

/** At most one topic is open. */
export function Accordion({ topics }: { topics: readonly Topic[] }) {
  const id = useId();
  const [open, setOpen] = useState<number | null>(null);
  return (
    <div className="hf-panel">
      {topics.map(({ title, body }, index) => (
        <div key={title} className="help-question">
          <h2>
            <button
              type="button"
              id={`${id}-question-${index}`}
              aria-expanded={index === open}
              aria-controls={`${id}-answer-${index}`}
              onClick={() => {
                setOpen(index === open ? null : index);
              }}
            >
              {title}
              <ChevronDown size={18} />
            </button>
          </h2>
          <section id={`${id}-answer-${index}`} aria-labelledby={`${id}-question-${index}`} hidden={index !== open}>
            <div className="help-prose">{body}</div>
          </section>
        </div>
      ))}
    </div>
  );
}
