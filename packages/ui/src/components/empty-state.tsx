import type { ReactNode } from 'react';

export function EmptyState({ icon, action, children }: { icon: ReactNode; action?: ReactNode; children: ReactNode }) {
  return (
    <div className="hf-empty">
      <span className="hf-empty-icon">{icon}</span>
      <div className="hf-empty-text">{children}</div>
      {action}
    </div>
  );
}
