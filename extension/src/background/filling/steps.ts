/** The later steps of a sign-in that the user has begun by choosing a login. Each is given once, to the same origin. */
import type { Frame } from '../../messaging/messages.ts';
import { sendCommand } from '../frames.ts';
import { storedByTab } from '../stored.ts';

const STEPS_MS = 2 * 60_000;

export interface SignInSteps {
  frame: Frame;
  itemId: string;
  usePrevious: boolean;
  /** The kinds of concern that the user has confirmed. */
  accepted: string[];
  /** Those that have not been given yet. */
  roles: string[];
  until: number;
}

const stepsByTab = storedByTab<SignInSteps>('sign-in-steps');

const isFor = (steps: SignInSteps, { frameId, origin }: Frame) =>
  steps.frame.frameId === frameId && steps.frame.origin === origin && Date.now() < steps.until;

/** Call it before filling, which may send the page on at once. */
export async function expectSteps(steps: Omit<SignInSteps, 'until'>): Promise<void> {
  const { tabId, origin } = steps.frame;
  // Sandboxed documents all have the same origin in name, and none in fact.
  if (steps.roles.length === 0 || origin === 'null') await stepsByTab.remove(tabId);
  else await stepsByTab.set(tabId, { ...steps, until: Date.now() + STEPS_MS });
}

/** Has the document look out for the next step. One of another origin ignores this. */
export async function watchForStep({ tabId, frameId, documentId }: Omit<Frame, 'origin'>): Promise<void> {
  const steps = await stepsByTab.get(tabId);
  const frame = steps && { tabId, frameId, documentId, origin: steps.frame.origin };
  if (frame && isFor(steps, frame))
    await sendCommand(frame, 'form.awaitStep', { roles: steps.roles, until: steps.until });
}

/** Removes the steps that wait for this frame, so that they cannot be asked for twice. */
export async function takeSteps(frame: Frame): Promise<SignInSteps | undefined> {
  const steps = await stepsByTab.update(frame.tabId, (found) => (found && isFor(found, frame) ? undefined : found));
  return steps && isFor(steps, frame) ? steps : undefined;
}

chrome.webNavigation.onDOMContentLoaded.addListener((details) => void watchForStep(details));
chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, transitionType, transitionQualifiers }) => {
  // The user has left the sign-in, by the address bar or the Back button.
  const isUsers =
    ['typed', 'auto_bookmark', 'reload'].includes(transitionType) || transitionQualifiers.includes('forward_back');
  if (frameId === 0 && isUsers) void stepsByTab.remove(tabId);
});
