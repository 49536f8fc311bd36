/** What is in a form that has not been sent yet. `content/forms/send-submission.ts` says why it is kept. */
import type { Frame } from '../../messaging/messages.ts';
import { SENT_MARK, type SubmittedForm } from '../../messaging/submitted-form.ts';
import { storedByKey } from '../stored.ts';

const KEPT_MS = 10 * 60_000;
const MAX_DRAFTS = 10;
const EXPIRY_ALARM = 'drafts';

export interface Draft {
  id: string;
  frame: Frame;
  form: SubmittedForm;
}

type KeptDraft = Draft & { until: number };

const drafts = storedByKey<KeptDraft[], 'unsent'>('drafts');

/** Also drops those that have expired. The oldest comes first. */
async function replaceDraft(tabId?: number, ...added: KeptDraft[]): Promise<void> {
  let after: KeptDraft[] = [];
  await drafts.update('unsent', (all = []) => {
    const others = all.filter(({ frame, until }) => frame.tabId !== tabId && until > Date.now());
    after = [...others, ...added].slice(-MAX_DRAFTS);
    return after.length > 0 ? after : undefined;
  });
  await (after[0] ? chrome.alarms.create(EXPIRY_ALARM, { when: after[0].until }) : chrome.alarms.clear(EXPIRY_ALARM));
}

export const keepDraft = (draft: Draft): Promise<void> =>
  replaceDraft(draft.frame.tabId, { ...draft, until: Date.now() + KEPT_MS });

export const dropDraft = ({ tabId }: Frame): Promise<void> => replaceDraft(tabId);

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
  if (name === EXPIRY_ALARM) void replaceDraft();
});
