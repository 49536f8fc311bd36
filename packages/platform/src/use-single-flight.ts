import { useRef } from 'react';

/**
 * Runs work unless the last is still running. State cannot do this, since a second press can come before the next
 * render. The work reports its own failure.
 */
export function useSingleFlight(): (work: () => Promise<unknown>) => void {
  const isRunning = useRef(false);
  return (work) => {
    if (isRunning.current) return;
    isRunning.current = true;
    const finish = () => (isRunning.current = false);
    work().then(finish, finish);
  };
}
