/**
 * The browser drops a message if its page goes while the service worker is still waking. So the background gets a draft
 * as the user types, and a page that goes with no answer leaves a mark in storage, which needs no worker.
 */
import { tryCall } from '../../messaging/call.ts';
import { SENT_MARK, type SubmittedForm } from '../../messaging/submitted-form.ts';
import { countEdits } from '../entered-text.ts';

const documentKey = crypto.getRandomValues(new Uint32Array(4)).join('-');

/** A draft that lacks the last edit must not stand for the form. */
const draftId = () => `${documentKey}-${countEdits()}`;

export function sendDraft(form: SubmittedForm): void {
  void tryCall('saving.draft', { id: draftId(), form });
}

export function sendSubmission(form: SubmittedForm, isLeaving = false): void {
  const [id, answered] = [draftId(), new AbortController()];
  function leaveMark(): void {
    answered.abort();
    chrome.storage.local.set({ [SENT_MARK + id]: true }).catch(() => undefined);
  }
  for (const type of ['beforeunload', 'pagehide']) addEventListener(type, leaveMark, { signal: answered.signal });
  void tryCall('saving.submitted', form).then(() => {
    answered.abort();
  });
  if (isLeaving) leaveMark();
}
