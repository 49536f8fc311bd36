import type { ReactNode } from 'react';
import { useCall } from '../use-call.ts';

/** Shows its children once the vault is unlocked. */
export function SessionGate({ children }: { children: ReactNode }) {
  const { data } = useCall('session.state', undefined, 'session');
  return data?.state === 'unlocked' ? children : null;
}
