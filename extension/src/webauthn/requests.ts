import { ask, type FinalAnswer, isAvailable } from './ask.ts';
import { toCredential } from './convert.ts';

/** The browser's own method, with the site's options and these changes to them. */
export type AskBrowser = (changes?: CredentialRequestOptions) => Promise<Credential | null>;

const FOCUS_WAIT_MS = 1000;

/** The browser refuses a page that lacks the focus, which comes back only when the prompt has closed. */
async function regainFocus(): Promise<void> {
  if (document.hasFocus()) return;
  await new Promise((resolve) => {
    window.addEventListener('focus', resolve, { once: true });
    setTimeout(resolve, FOCUS_WAIT_MS);
  });
}

async function conclude(answer: FinalAnswer, askBrowser: AskBrowser, signal?: AbortSignal) {
  signal?.throwIfAborted();
  if (answer.kind === 'credential') return toCredential(answer.credential);
  if (answer.kind === 'error') {
    throw answer.name === 'TypeError' ? new TypeError(answer.message) : new DOMException(answer.message, answer.name);
  }
  if (answer.kind === 'handed-over') await regainFocus();
  return askBrowser();
}

export async function modalRequest(
  type: 'create' | 'get',
  options: unknown,
  askBrowser: AskBrowser,
  signal?: AbortSignal,
): Promise<Credential | null> {
  return conclude(await ask(type, options, signal), askBrowser, signal);
}

/** The browser's passkeys and the vault's are on offer together, and the first choice ends both requests. */
export async function conditionalRequest(
  options: unknown,
  askBrowser: AskBrowser,
  browserCanWait: () => Promise<boolean>,
  signal?: AbortSignal,
): Promise<Credential | null> {
  const race = new AbortController();
  const untilChosen = AbortSignal.any(signal ? [signal, race.signal] : [race.signal]);
  const ours = ask('conditional', options, untilChosen);
  const browsers = askBrowser({ signal: untilChosen }).then(
    (credential) => ({ kind: 'browser' as const, credential }),
    async (error: unknown) => {
      if (untilChosen.aborted || (!(await browserCanWait()) && (await isAvailable()))) return ours;
      throw error;
    },
  );
  const oursIfHeard = ours.then((answer) => (answer.kind === 'use-browser' ? browsers : answer));
  const first = await Promise.race([browsers, oursIfHeard]).finally(() => {
    race.abort();
  });
  if (first.kind === 'browser') return first.credential;
  return conclude(first, () => askBrowser({ mediation: 'optional' }), signal);
}
