/** Where drafts are among a device's notes. None of this needs a key, so it works while the account is locked. */
import type { VaultStore } from '../store/vault-store.ts';

const PREFIX = 'draft/';

export const draftNoteName = (id: string): string => PREFIX + id;

export async function draftIdsIn(store: Pick<VaultStore, 'noteNames'>): Promise<string[]> {
  return (await store.noteNames()).flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}

export const deleteDraft = (store: Pick<VaultStore, 'deleteNote'>, id: string): Promise<void> =>
  store.deleteNote(draftNoteName(id));
