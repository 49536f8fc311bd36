import type { LinkVisits } from '@holdfast/client';
import type { Api } from '@holdfast/contracts';
import { createContext, use } from 'react';
import type { Platform } from './platform.ts';

/** What the shell does for a public page or for help, which have no platform. */
export interface Visitor extends Pick<Platform, 'copy' | 'toast'> {
  session: 'unknown' | 'signed-out' | 'locked' | 'unlocked';
  /** It sends no cookie, so it reaches only public routes. */
  api: Api;
  /** Opens a link that somebody sent. */
  links: LinkVisits;
  /** A few sentences on when this browser clears what was copied. */
  describeClearing: () => Promise<string>;
}

export const VisitorContext = createContext<Visitor | null>(null);

export function useVisitor(): Visitor {
  const visitor = use(VisitorContext);
  if (!visitor) throw new Error('Only public pages and help have a visitor.');
  return visitor;
}
