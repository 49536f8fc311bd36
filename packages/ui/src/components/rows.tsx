import type { ReactNode, Ref } from 'react';

/** The list that fills a panel. */
export function Rows({ children }: { children: ReactNode }) {
  return <ul className="hf-rows">{children}</ul>;
}

interface Props {
  title: ReactNode;
  icon?: ReactNode;
  badges?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
  ref?: Ref<HTMLLIElement>;
}

export function Row({ title, icon, badges, actions, children, ref }: Props) {
  return (
    <li ref={ref}>
      {icon && <span className="hf-rows-icon">{icon}</span>}
      <div className="hf-rows-text">
        <div className="hf-row">
          <h3>{title}</h3>
          {badges}
        </div>
        {children}
      </div>
      {actions && <div className="hf-row">{actions}</div>}
    </li>
  );
}
