import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';

interface Props {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'accent', title, action, children }: Props) {
  const Icon = tone === 'danger' || tone === 'warning' ? TriangleAlert : Info;
  return (
    <div className={`hf-notice hf-tone-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon size={18} />
      <div className="hf-notice-text">
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action && <div className="hf-row">{action}</div>}
    </div>
  );
}
