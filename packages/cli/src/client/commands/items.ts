import { HoldfastError } from '@holdfast/contracts';
import { flatten } from '@holdfast/formats';
import { generatePassword } from '@holdfast/passwords/generate';
import { editFrom, entriesIn, findFault, formOf, newEntryId, parseTotp } from '@holdfast/vault-core/items';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { ask } from '../../shared/prompt.ts';
import { asJson, forOutput, printTable } from '../../shared/terminal.ts';
import { findItem } from '../vault/find-item.ts';
import { withVault } from '../vault/open-vault.ts';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;

function onlyOne([first, ...more]: string[], what: string): string {
  if (!first || more.length > 0) throw new UsageError(`Give one ${what}. Put quotes around it if it has spaces.`);
  return first;
}

export const list: Command = {
  help: [['list [SEARCH] [--tag TAG] [--trash] [--json]', 'List items, without their secrets']],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, { tag: text, trash: flag, json: flag });
    const filter = { search: positionals.join(' '), tag: values.tag, trashed: values.trash };
    const { items } = await withVault((vault) => vault.items.list(filter, 0, Infinity));
    if (values.json)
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
  },
};

export const get: Command = {
  help: [
    ['get ITEM [--username NAME] [--field LABEL | --json]', 'Print an item’s password, another field, or all of it'],
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, { username: text, field: text, json: flag });
    const wanted = onlyOne(positionals, 'name, address or id');
    const { id, item, savedAt } = await withVault(({ items }) => findItem(items, wanted, values.username));
    if (values.json) {
      console.log(asJson({ id, ...flatten({ item, savedAt }) }));
      return;
    }
    const field = (values.field ?? 'password').toLowerCase();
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
  },
};

export const totp: Command = {
  help: [['totp ITEM [--username NAME]', 'Print an item’s one-time code']],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, { username: text });
    const wanted = onlyOne(positionals, 'name, address or id');
    const result = await withVault(async ({ items }) =>
      items.oneTimeCode((await findItem(items, wanted, values.username)).id),
    );
    if ('problem' in result) throw new HoldfastError('no-code', `That item gives no code. ${result.problem}`);
    console.log(result.code);
  },
};

export const add: Command = {
  help: [
    [
      'add NAME --username NAME [--url URL] [--tag TAG] [--notes TEXT] [--generate] [--totp]',
      'Add a login, and print its id',
    ],
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, {
      username: text,
      notes: text,
      url: { ...text, multiple: true },
      tag: { ...text, multiple: true },
      generate: flag,
      totp: flag,
    });
    const { username = '', notes = '', url = [], tag: tags = [] } = values;
    const form = {
      ...formOf(),
      siteName: onlyOne(positionals, 'name'),
      username,
      notes,
      tags,
      urls: url.map((each) => ({ id: newEntryId(), url: each })),
    };
    const fault = findFault({ ...form, password: 'asked for later' });
    if (fault) throw new UsageError(`${fault.message}.`);

    const id = await withVault(async ({ items, engine }) => {
      // Never as arguments, which other programs and the shell's history can read.
      form.password = values.generate
        ? generatePassword()
        : await ask('Password for the new login', { setting: 'HOLDFAST_ITEM_PASSWORD', isSecret: true });
      if (values.totp) form.totp = await ask('Authenticator key', { setting: 'HOLDFAST_ITEM_TOTP', isSecret: true });
      const parsed = parseTotp(form.totp);
      if (values.totp && 'problem' in parsed)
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
  },
};
