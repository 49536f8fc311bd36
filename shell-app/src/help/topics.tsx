import { HelpTopic } from '@holdfast/ui';
import type { ReactNode } from 'react';

/** A heading and its text. Every help and legal page is a list of these. */
export interface Topic {
  title: string;
  body: ReactNode;
}

/** One that stands among the remotes' topics. */
export interface OrderedTopic extends Topic {
  order: number;
}

export function Topics({ topics }: { topics: readonly Topic[] }) {
  return (
    <div className="help-topics">
      {topics.map(({ title, body }) => (
        <HelpTopic key={title} title={title}>
          {body}
        </HelpTopic>
      ))}
    </div>
  );
}
