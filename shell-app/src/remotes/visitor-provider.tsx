import { linkVisits } from '@holdfast/client/link-visits';
import { createApi } from '@holdfast/contracts';
import { PlatformContext, type Visitor, VisitorContext } from '@holdfast/platform';
import { useAtomValue } from 'jotai';
import { type ReactNode, useMemo } from 'react';
import { copy } from '../clipboard/copy.ts';
import { describeClearing } from '../clipboard/describe-clearing.ts';
import { claims } from '../links/claims.ts';
import { sessionAtom } from '../session/state.ts';
import { toast } from '../toasts/toast.ts';
import { limitTeamCalls } from './limit-team-calls.ts';

const api = limitTeamCalls(createApi({ fetch: (url, init) => fetch(url, { ...init, credentials: 'omit' }) }));
const links = linkVisits(api, claims);

/** It takes the platform away, so that nothing works for its signed-in author and fails for a visitor. */
export function VisitorProvider({ children }: { children: ReactNode }) {
  const { phase } = useAtomValue(sessionAtom);
  const session = phase === 'starting' || phase === 'failed' ? 'unknown' : phase;
  const visitor = useMemo((): Visitor => ({ session, api, links, copy, toast, describeClearing }), [session]);
  return (
    <PlatformContext value={null}>
      <VisitorContext value={visitor}>{children}</VisitorContext>
    </PlatformContext>
  );
}
