import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, invitationRoutes, type IssuedInvitation } from '@holdfast/contracts';
import { printLink } from '../shared/print-link.ts';
import { utc } from '../shared/terminal.ts';

const MAX_RETRY_DELAY_MS = 30_000;

/** Null if none is needed. It keeps asking, since a gateway may start before the account service does. */
async function requestFirstInvitation(api: Api, signal: AbortSignal): Promise<IssuedInvitation | null> {
  for (let pause = 500; !signal.aborted; pause = Math.min(pause * 2, MAX_RETRY_DELAY_MS)) {
    try {
      return (await api(invitationRoutes.addFirstInvitation, { signal })).invitation;
    } catch {
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }
  return null;
}

/** Printed and not logged, since logs are shipped elsewhere and hold no secret. */
export async function printFirstInvitation(api: Api, signal: AbortSignal, localUrl?: string): Promise<void> {
  const invitation = await requestFirstInvitation(api, signal);
  if (!invitation) return;
  console.log(`\nThere is no account yet. This link makes the first, until ${utc(invitation.expiresAt)} UTC:`);
  printLink(invitation.link);
  const { pathname, hash } = new URL(invitation.link);
  if (localUrl) console.log(`On this computer, the same link is ${localUrl}${pathname}${hash}`);
  console.log('Invite anyone else with "holdfast invite".\n');
}
