import { HoldfastError } from '@holdfast/contracts';
import { generatePassword } from '@holdfast/passwords/generate';
import { editFrom, entriesIn, findFault, formOf, newEntryId, parseTotp } from '@holdfast/vault-core/items';
import { UsageError } from '../../shared/usage-error.ts';
import { ask } from '../../shared/prompt.ts';
import { asJson, forOutput, printTable } from '../../shared/terminal.ts';
import { findItem } from '../vault/find-item.ts';
import { withVault } from '../vault/open-vault.ts';

interface AddFlags {
  username?: string;
  notes?: string;
  url?: string[];
  tag?: string[];
  generate?: boolean;
  totp?: boolean;
}

export async function list(search: string[], options: { tag?: string; trash?: boolean; json?: boolean }) {
  const sort = search.length > 0 ? 'match' : 'name';
  const filter = { search: search.join(' '), sort, tag: options.tag, trashed: options.trash } as const;
  const { items } = await withVault((vault) => vault.items.list(filter, 0, Infinity));
  if (options.json)
    console.log(
      asJson(
        items.map(({ id, type, siteName, siteUrl, username, tags }) => ({
          id,
          type,
          siteName,
          siteUrl,
          username,
          tags,
        })),
      ),
    );
  else
    printTable(
      ['ID', 'TYPE', 'NAME', 'USERNAME', 'ADDRESS'],
      items.map((each) => [each.id.slice(0, 8), each.type, each.siteName, each.username, each.siteUrl ?? '']),
    );
}

export async function get(wanted: string, options: { username?: string; field?: string; json?: boolean }) {
  const { id, item, savedAt } = await withVault(({ items }) => findItem(items, wanted, options.username));
  if (options.json) {
    // Loaded late, since it brings every format's reader with it.
    const { flatten } = await import('@holdfast/formats');
    console.log(asJson({ id, ...flatten({ item, savedAt }) }));
    return;
  }
  const field = (options.field ?? 'password').toLowerCase();
  const entries = entriesIn(item);
  const entry = entries.find(({ key, label }) =>
    [key, label, key.startsWith('urls.') ? 'url' : key].some((name) => name.toLowerCase() === field),
  );
  if (!entry)
    throw new HoldfastError(
      'no-such-field',
      `${item.siteName} has no ${field}. It has: ${entries.map(({ label }) => label).join(', ')}.`,
    );
  console.log(forOutput(entry.value));
}

export async function totp(wanted: string, options: { username?: string }) {
  const result = await withVault(async ({ items }) =>
    items.oneTimeCode((await findItem(items, wanted, options.username)).id),
  );
  if ('problem' in result) throw new HoldfastError('no-code', `That item gives no code. ${result.problem}`);
  console.log(result.code);
}

export async function add(siteName: string, options: AddFlags): Promise<void> {
  const { username = '', notes = '', url = [], tag: tags = [] } = options;
  const form = {
    ...formOf(),
    siteName,
    username,
    notes,
    tags,
    urls: url.map((each) => ({ id: newEntryId(), url: each })),
  };
  const fault = findFault({ ...form, password: 'asked for later' });
  if (fault) throw new UsageError(`${fault.message}.`);

  const id = await withVault(async ({ items, engine }) => {
    // Never as arguments, which other programs and the shell's history can read.
    form.password = options.generate
      ? generatePassword()
      : await ask('Password for the new login', { setting: 'HOLDFAST_ITEM_PASSWORD', isSecret: true });
    if (options.totp) form.totp = await ask('Authenticator key', { setting: 'HOLDFAST_ITEM_TOTP', isSecret: true });
    const parsed = parseTotp(form.totp);
    if (options.totp && 'problem' in parsed)
      throw new UsageError(`That is not an authenticator key. ${parsed.problem}`);
    const added = await items.add({ type: 'login', siteName: form.siteName, ...editFrom(form) });
    const { unsent, error } = await engine.sync('send');
    if (unsent > 0)
      throw new HoldfastError(
        'not-saved',
        `${error?.message ?? 'The vault needs a repair.'} The login may not have been saved. "holdfast list" will show.`,
      );
    return added;
  }, 'edit');
  console.log(id);
}
