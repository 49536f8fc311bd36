import { DiscardDialog } from '@holdfast/ui/overlays';
import { useBlocker } from '@holdfast/ui/router';
import type { RefObject } from 'react';

interface Props {
  /** The user has pressed Cancel, Escape or the close button. */
  wantsToClose: boolean;
  /** Set once the editor has saved or discarded, and may itself navigate. */
  isDone: RefObject<boolean>;
  onKeep: () => void;
  /** `proceed` carries on with the navigation that was held up, if that is what asked. */
  onDiscard: (proceed?: () => void) => void;
}

/** While it is rendered, every way of leaving asks first. */
export function LeaveGuard({ wantsToClose, isDone, onKeep, onDiscard }: Props) {
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      !isDone.current && (from.pathname !== to.pathname || from.search !== to.search),
  );
  if (!wantsToClose && blocker.state !== 'blocked') return null;
  return (
    <DiscardDialog
      onKeep={() => {
        blocker.reset?.();
        onKeep();
      }}
      onDiscard={() => {
        onDiscard(blocker.proceed);
      }}
    />
  );
}
