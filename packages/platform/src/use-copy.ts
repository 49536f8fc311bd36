import type { VaultItems } from '@holdfast/vault-core';
import { usePlatform } from './hooks.ts';

const isSameName = (a: string, b: string) => a.trim().localeCompare(b.trim(), undefined, { sensitivity: 'base' }) === 0;

/** The item's name, with its username if another item has that name too. */
async function describeItem(vault: VaultItems, id: string): Promise<string | undefined> {
  const [item] = await vault.summaries([id]);
  if (!item) return undefined;
  const name = item.siteName.trim();
  const account = item.username || item.networkName;
  if (!name || !account) return name || account || 'Untitled';
  const { items } = await vault.list({ search: name, sort: 'match' }, 0, 2);
  const hasNamesake = items.some((other) => other.id !== id && isSameName(other.siteName, name));
  return hasNamesake ? `${name} (${account})` : name;
}

type Text = string | Promise<string>;

/** Copies, and says how it went. `label` is what is copied, such as `Password`. */
export function useCopy() {
  const { vault, copy, toast } = usePlatform();

  function copyAndTell(id: string | undefined, label: string, text: Text, failure?: string) {
    copy(text).then(
      async () => {
        // Read only now, so that no name is shown after a lock.
        const subject = id && (await describeItem(vault, id).catch(() => undefined));
        toast({ title: `${label} Copied`, subject, description: `${label} has been copied to clipboard` });
      },
      () => {
        toast({ title: 'Error', description: failure ?? `Failed to copy ${label.toLowerCase()}`, destructive: true });
      },
    );
  }

  async function readCode(id: string): Promise<string> {
    const result = await vault.oneTimeCode(id);
    if ('problem' in result) throw new Error(result.problem);
    return result.code;
  }

  return {
    /** For text that belongs to no saved item, such as a generated password. */
    copyAs: (label: string, text: Text, failure?: string) => {
      copyAndTell(undefined, label, text, failure);
    },
    /** For a value of the item with this id, which the toast names. */
    copyFrom: (id: string, label: string, text: Text, failure?: string) => {
      copyAndTell(id, label, text, failure);
    },
    copyPassword: (id: string) => {
      copyAndTell(id, 'Password', vault.readPassword(id));
    },
    copyCode: (id: string) => {
      copyAndTell(id, 'Code', readCode(id));
    },
  };
}
