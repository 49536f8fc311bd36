import { type Answer, ANSWER_EVENT, NOT_ALLOWED, type Question, QUESTION_EVENT } from '../messaging/passkeys.ts';

export type FinalAnswer = Exclude<Answer, { kind: 'prompted' }>;

/** Whether the content script heard it. */
function send(question: Question): boolean {
  return !window.dispatchEvent(new CustomEvent(QUESTION_EVENT, { detail: JSON.stringify(question), cancelable: true }));
}

/** Asks the extension. Aborting, the timeout and leaving the page each close its prompt, and give `NOT_ALLOWED`. */
export function ask(action: Question['action'], options?: unknown, signal?: AbortSignal): Promise<FinalAnswer> {
  const requestId = crypto.randomUUID();
  const listening = new AbortController();
  return new Promise((resolve) => {
    function settle(answer: FinalAnswer): void {
      if (listening.signal.aborted) return;
      listening.abort();
      resolve(answer);
      if (action !== 'is-available') send({ requestId, action: 'cancel' });
    }
    function giveUp(): void {
      settle(NOT_ALLOWED);
    }
    function hear(event: Event): void {
      const heard = JSON.parse((event as CustomEvent<string>).detail) as { requestId: string; answer: Answer };
      if (heard.requestId !== requestId) return;
      if (heard.answer.kind === 'prompted') setTimeout(giveUp, heard.answer.timeout);
      else settle(heard.answer);
    }

    const untilSettled = { signal: listening.signal };
    window.addEventListener(ANSWER_EVENT, hear, untilSettled);
    signal?.addEventListener('abort', giveUp, untilSettled);
    // A conditional request goes on when the user comes back to the page.
    if (action === 'create' || action === 'get') window.addEventListener('pagehide', giveUp, untilSettled);
    if (!send({ requestId, action, options })) settle({ kind: 'use-browser' });
  });
}

export const isAvailable = async (): Promise<boolean> => (await ask('is-available')).kind === 'available';
