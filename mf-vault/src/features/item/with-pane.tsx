import type { ReactNode } from 'react';
import { ItemPane, type PaneActions } from './item-pane.tsx';
import { useIsWide } from './use-is-wide.ts';
import type { OpenItemState } from './use-open-item.ts';
import './pane.css';

interface Props extends PaneActions {
  item: OpenItemState;
  children: ReactNode;
}

/** A list, with the open item beside it or over it. A covered list stays in the page, and so keeps its place. */
export function WithPane({ item: { id, close }, children, ...actions }: Props) {
  const isPage = !useIsWide();

  return (
    <div className="vault-split" data-item-as={id === null ? undefined : isPage ? 'page' : 'pane'}>
      <div className="hf-stack">{children}</div>
      {id !== null && <ItemPane key={id} id={id} isPage={isPage} onClose={close} {...actions} />}
    </div>
  );
}
