/** What a page may ask. No answer here depends on what the vault holds, or on whether it is locked. */
import { checkRequest, newCredentialId, type PasskeyRequest, WebAuthnError } from '@holdfast/webauthn';
import * as z from 'zod';
import type { Frame } from '../../messaging/messages.ts';
import { type Answer, NOT_ALLOWED, type PageRequest } from '../../messaging/passkeys.ts';
import { locate, type Page } from '../frames.ts';
import { currentPrompt, endPromptIf, showPrompt } from '../prompts.ts';
import { fromPage } from '../router.ts';
import { currentAccount } from '../session/known-accounts.ts';
import { storedByTab } from '../stored.ts';
import { callerOf, isForBiometricUnlock, isOwnServer, mayPromptAgain, withPromptAt } from './rules.ts';
import { latestUnlock } from './unlocks.ts';

const USE_BROWSER: Answer = { kind: 'use-browser' };
const FOCUS_WAIT = { tries: 10, ms: 100 };

const requestId = z.string().max(64);

export const pageRequestSchema = z.object({
  requestId,
  type: z.enum(['create', 'get']),
  options: z.unknown().optional(),
  isPermitted: z.boolean().optional(),
  hasUserActivation: z.boolean(),
});

export const unansweredPrompts = storedByTab<number[]>('passkey-prompts');

/** It does not open the session, which takes longer when that is unlocked. */
async function isServed({ origin }: Frame): Promise<boolean> {
  const account = await currentAccount();
  return account?.status === 'signed-in' && !isOwnServer(origin, account.server);
}

/** Undefined if it is for the browser. Rejects with a `WebAuthnError` if the site may not ask this. */
export async function admit(asked: PageRequest, frame: Frame, page: Page): Promise<PasskeyRequest | undefined> {
  if (isForBiometricUnlock(asked.options)) return undefined;
  const caller = (await isServed(frame)) ? callerOf(frame.origin, page.ancestors, asked) : undefined;
  return caller && checkRequest(asked.type, asked.options, caller);
}

/** It waits a moment, since the focus may still be on its way back from the last prompt. */
async function isInFront(tabId: number): Promise<boolean> {
  for (let tries = 0; tries < FOCUS_WAIT.tries; tries += 1) {
    const { active, windowId } = await chrome.tabs.get(tabId);
    if (!active) return false;
    if ((await chrome.windows.get(windowId)).focused) return true;
    await new Promise((resolve) => setTimeout(resolve, FOCUS_WAIT.ms));
  }
  return false;
}

async function begin(asked: PageRequest, frame: Frame): Promise<Answer> {
  const { tabId } = frame;
  const page = await locate(frame);
  const request = page && (await admit(asked, frame, page));
  if (!request) return USE_BROWSER;
  // A page must not change what the user is about to agree to, nor clear a warning about itself.
  if (await currentPrompt(tabId)) return NOT_ALLOWED;
  if (!(await isInFront(tabId))) return USE_BROWSER;
  const [unanswered = [], now] = [await unansweredPrompts.get(tabId), Date.now()];
  if (!mayPromptAgain(unanswered, asked.hasUserActivation, now)) return NOT_ALLOWED;
  await unansweredPrompts.set(tabId, withPromptAt(unanswered, now));

  const ceremony = {
    requestId: asked.requestId,
    request,
    expiresAt: now + request.timeout,
    unlockBefore: await latestUnlock(),
    newId: request.type === 'create' ? newCredentialId() : undefined,
  };
  await showPrompt({ kind: 'passkey', frame, ...ceremony }, 'window');
  return { kind: 'prompted', timeout: request.timeout };
}

function toAnswer(error: unknown): Answer {
  if (error instanceof WebAuthnError) return { kind: 'error', name: error.name, message: error.message };
  throw error;
}

async function cancel(id: string, { tabId, documentId }: Frame): Promise<void> {
  await endPromptIf(
    tabId,
    (prompt) => prompt.kind === 'passkey' && prompt.requestId === id && prompt.frame.documentId === documentId,
  );
}

/** A site that aborts one request and makes another needs them taken in that order. */
const inTurn = async <Result>({ tabId }: Frame, run: () => Promise<Result>): Promise<Result> =>
  await navigator.locks.request(`passkey-requests:${tabId}`, run);

export const pageCalls = {
  'passkeys.isAvailable': fromPage(z.object({}), async (_, frame): Promise<Answer> =>
    (await isServed(frame)) ? { kind: 'available' } : USE_BROWSER,
  ),
  'passkeys.begin': fromPage(pageRequestSchema, (asked, frame) =>
    inTurn(frame, () => begin(asked, frame).catch(toAnswer)),
  ),
  'passkeys.cancel': fromPage(z.object({ requestId }), (input, frame) =>
    inTurn(frame, () => cancel(input.requestId, frame)),
  ),
};
