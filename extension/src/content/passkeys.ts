/** Carries passkey requests from the page's world to the background, and the answers back. */
import { tryCall, tryCallTwice } from '../messaging/call.ts';
import { type Answer, ANSWER_EVENT, type PageRequest, type Question, QUESTION_EVENT } from '../messaging/passkeys.ts';
import { onCommands } from './commands.ts';

type WithPolicy = Document & { featurePolicy?: { allowsFeature(feature: string): boolean } };

/** It waits here until the menu asks for it, so it outlasts a lock. */
let conditional: PageRequest | undefined;

function deliver(detail: { requestId: string; answer: Answer }): void {
  window.dispatchEvent(new CustomEvent(ANSWER_EVENT, { detail: JSON.stringify(detail) }));
}

/** A background that cannot be reached must not keep the site from the browser's own passkeys. */
async function relay(requestId: string, reply: Promise<Answer | undefined>): Promise<void> {
  deliver({ requestId, answer: (await reply) ?? { kind: 'use-browser' } });
}

function forward(event: Event): void {
  const { requestId, action, options } = JSON.parse((event as CustomEvent<string>).detail) as Question;
  const type = action === 'create' ? action : 'get';
  const isPermitted = (document as WithPolicy).featurePolicy?.allowsFeature(`publickey-credentials-${type}`);
  const hasUserActivation = navigator.userActivation.isActive;
  const request: PageRequest = { requestId, type, options, isPermitted, hasUserActivation };
  // Tells the page's script that somebody has heard it.
  event.preventDefault();

  if (action === 'conditional') {
    conditional = request;
    void tryCallTwice('passkeys.refreshMenu', {});
  } else if (action === 'cancel') {
    if (conditional?.requestId === requestId) conditional = undefined;
    void tryCall('passkeys.cancel', { requestId });
  } else if (action === 'is-available') void relay(requestId, tryCall('passkeys.isAvailable', {}));
  else void relay(requestId, tryCall('passkeys.begin', request));
}

export function servePasskeys(): void {
  if (!isSecureContext) return;
  window.addEventListener(QUESTION_EVENT, forward);
  onCommands<'passkeys.answer' | 'passkeys.conditional'>({
    'passkeys.answer': deliver,
    'passkeys.conditional': () => conditional,
  });
}
