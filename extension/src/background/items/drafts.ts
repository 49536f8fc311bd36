/** The popup closes whenever it loses the focus, so what is typed in its editor is kept, sealed, beside the vault. */
import type { Vault } from '@holdfast/client';
import { HoldfastError } from '@holdfast/contracts';
import { readDeviceNote, writeDeviceNote } from '@holdfast/vault-core';
import { editFrom, findFault, type ItemForm, type OpenItem } from '@holdfast/vault-core/items';
import * as z from 'zod';
import { fromPopup } from '../router.ts';
import { requireVault } from '../session/index.ts';

export interface Draft {
  /** The item's, or a random one for a new item. */
  id: string;
  form: ItemForm;
  /** The item as the editor found it, so that changes made elsewhere meanwhile are merged. */
  base?: OpenItem;
  /** The user has not left the editor, so the popup opens on it. */
  isOpen: boolean;
}

const NOTE = 'drafts';
const noteSchema = z.object({ drafts: z.array(z.custom<Draft>()) });

/** Calls take effect in the order that they came, and a popup that opens during a save waits for it. */
const inTurn = <Result, Input = undefined>(run: (vault: Vault, input: Input) => Promise<Result>) =>
  fromPopup(
    async (input: Input) => await navigator.locks.request('drafts', async () => run(await requireVault(), input)),
  );

async function list({ engine }: Vault): Promise<Draft[]> {
  return (await readDeviceNote(engine, NOTE, noteSchema))?.drafts ?? [];
}

const allBut = async (vault: Vault, id: string) => (await list(vault)).filter((draft) => draft.id !== id);

async function keep(vault: Vault, draft: Draft): Promise<void> {
  await writeDeviceNote(vault.engine, NOTE, { drafts: [draft, ...(await allBut(vault, draft.id))] });
}

async function discard(vault: Vault, { id }: Pick<Draft, 'id'>): Promise<void> {
  await writeDeviceNote(vault.engine, NOTE, { drafts: await allBut(vault, id) });
}

/** Resolves to the item's id. */
async function save(vault: Vault, { id, form, base }: Draft): Promise<string> {
  const fault = findFault(form, base?.item);
  if (fault) throw new HoldfastError('invalid-item', fault.message);
  const edit = editFrom(form, base?.item);
  if (base) await vault.items.edit(base, edit);
  const itemId = base?.id ?? (await vault.items.add({ type: form.type, siteName: '', ...edit }));
  await discard(vault, { id });
  return itemId;
}

export const draftCalls = {
  'drafts.list': inTurn(list),
  'drafts.keep': inTurn(keep),
  'drafts.discard': inTurn(discard),
  'drafts.save': inTurn(save),
};
