/** The popup closes whenever it loses the focus, so what is typed in its editor is kept here, until the vault locks. */
import { HoldfastError } from '@holdfast/contracts';
import { editFrom, findFault, type ItemForm, type OpenItem } from '@holdfast/vault-core/items';
import { fromPopup } from '../router.ts';
import { openVault, requireVault } from '../session/index.ts';
import { storedByKey } from '../stored.ts';

export interface Draft {
  /** The item's, or a random one for a new item. */
  id: string;
  form: ItemForm;
  /** The item as the editor found it, so that changes made elsewhere meanwhile are merged. */
  base?: OpenItem;
  /** The user has not left the editor, so the popup opens on it. */
  isOpen: boolean;
}

const stored = storedByKey<Draft[], 'all'>('drafts');

/** Calls take effect in the order that they came, and a popup that opens during a save waits for it. */
const inTurn = <Result, Input = undefined>(run: (input: Input) => Promise<Result>) =>
  fromPopup(async (input: Input) => await navigator.locks.request('drafts', () => run(input)));

const without = (id: string, drafts: Draft[] = []) => drafts.filter((draft) => draft.id !== id);

async function keep(draft: Draft): Promise<void> {
  await stored.update('all', (drafts) => [draft, ...without(draft.id, drafts)]);
  // A lock may have cleared the storage just before that write.
  if (!(await openVault())) await stored.remove('all');
}

async function discard({ id }: Pick<Draft, 'id'>): Promise<void> {
  await stored.update('all', (drafts) => drafts && without(id, drafts));
}

/** Resolves to the item's id. */
async function save({ id, form, base }: Draft): Promise<string> {
  const fault = findFault(form, base?.item);
  if (fault) throw new HoldfastError('invalid-item', fault.message);
  const { items } = await requireVault();
  const edit = editFrom(form, base?.item);
  if (base) await items.edit(base, edit);
  const itemId = base?.id ?? (await items.add({ type: form.type, siteName: '', ...edit }));
  await discard({ id });
  return itemId;
}

export const draftCalls = {
  'drafts.list': inTurn(async () => (await stored.get('all')) ?? []),
  'drafts.keep': inTurn(keep),
  'drafts.discard': inTurn(discard),
  'drafts.save': inTurn(save),
};
