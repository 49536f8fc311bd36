/** What is in a form that has not been sent yet. `content/forms/send-submission.ts` says why it is kept. */
import type { Frame } from '../../messaging/messages.ts';
import { SENT_MARK, type SubmittedForm } from '../../messaging/submitted-form.ts';
import { storedByKey } from '../stored.ts';

const KEPT_MINUTES = 10;
const MAX_DRAFTS = 10;
const EXPIRY_ALARM = 'drafts';

export interface Draft {
  id: string;
  frame: Frame;
  form: SubmittedForm;
}

const drafts = storedByKey<Draft[], 'unsent'>('drafts');

const notOf = (all: Draft[] = [], { tabId }: Frame) => all.filter(({ frame }) => frame.tabId !== tabId);

export async function keepDraft(draft: Draft): Promise<void> {
  await drafts.update('unsent', (all) => [...notOf(all, draft.frame), draft].slice(-MAX_DRAFTS));
  await chrome.alarms.create(EXPIRY_ALARM, { delayInMinutes: KEPT_MINUTES });
}

export async function dropDraft(frame: Frame): Promise<void> {
  await drafts.update('unsent', (all) => notOf(all, frame));
}

export const findDraft = async (id: string): Promise<Draft | undefined> =>
  (await drafts.get('unsent'))?.find((draft) => draft.id === id);

/** Call it at the top level of a module. The draft is gone if the message got through after all. */
export function onDraftSent(listener: (id: string) => void): void {
  chrome.storage.local.onChanged.addListener((changes) => {
    for (const [key, { newValue }] of Object.entries(changes)) {
      if (!key.startsWith(SENT_MARK) || newValue === undefined) continue;
      listener(key.slice(SENT_MARK.length));
      void chrome.storage.local.remove(key);
    }
  });
}

chrome.alarms.onAlarm.addListener(({ name }) => {
  if (name === EXPIRY_ALARM) void drafts.remove('unsent');
});
