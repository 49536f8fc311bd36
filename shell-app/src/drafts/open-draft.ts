import type { Platform } from '@holdfast/platform';
import type { ItemDraft } from '@holdfast/vault-core';
import type { VaultWorker } from '../session/worker-client.ts';
import { holdDraft } from './draft-locks.ts';
import { lastDraftWritten, trackDraftWrite } from './last-write.ts';

const TAB_DRAFT = 'holdfast.draft';

/** The id of the draft that this tab last edited. It outlives a reload and a lock. */
export const tabDraftId = (): string | null => sessionStorage.getItem(TAB_DRAFT);

export function draftOpener({ drafts }: VaultWorker): Platform['openDraft'] {
  /** Reads only once the draft is held, when no other tab can still change it. */
  async function take(id: string, signal: AbortSignal, isWanted: (draft: ItemDraft) => boolean) {
    const release = new AbortController();
    if (!(await holdDraft(id, AbortSignal.any([signal, release.signal])))) return 'elsewhere';
    const draft = await drafts.read(id).catch(() => undefined);
    if (draft && isWanted(draft)) return { id, draft };
    release.abort();
    return undefined;
  }

  return async ({ itemId, draftId }, signal) => {
    await lastDraftWritten();
    const named = draftId ? await take(draftId, signal, () => true) : undefined;
    const ownId = named instanceof Object ? null : tabDraftId();
    const taken = ownId ? await take(ownId, signal, ({ base }) => base?.id === itemId) : named;
    const found = taken === 'elsewhere' ? undefined : taken;
    const id = found?.id ?? crypto.randomUUID();
    if (!found) await holdDraft(id, signal);

    function forget() {
      if (tabDraftId() === id) sessionStorage.removeItem(TAB_DRAFT);
    }

    return {
      restored: found?.draft,
      isElsewhere: named === 'elsewhere' && !found,
      async keep(draft) {
        sessionStorage.setItem(TAB_DRAFT, id);
        await trackDraftWrite(drafts.keep(id, draft));
      },
      async discard() {
        forget();
        await drafts.discard(id);
      },
      async save(draft) {
        const savedId = await drafts.save(id, draft);
        forget();
        return savedId;
      },
    };
  };
}
