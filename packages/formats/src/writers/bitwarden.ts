/** Bitwarden's unencrypted JSON, for a personal vault. */
import { utf8 } from '@holdfast/crypto';
import type { PortableItem } from '@holdfast/vault-core/items';
import type { WriteResult } from '../types.ts';
import { type Converted, mappedKeysOf, toCiphers } from './bitwarden-item.ts';
import { MAX_IMPORTED, shortenName } from './bitwarden-limits.ts';
import { customFields } from './custom-fields.ts';
import { type Loss, LOSSES, warningsFor, withoutTrash } from './losses.ts';
import { lostExtras, passkeysAsFields, passkeysForBitwarden } from './passkeys.ts';

const OWN_LOSSES: Loss[] = [
  {
    affects: ({ history }) => history?.length,
    message: (items) => `Of the earlier versions of ${items}, only a login’s passwords are kept.`,
  },
  {
    affects: ({ item }) => (item.tags?.length ?? 0) > 1,
    message: (items) => `Only the first tag of ${items} becomes a folder. The others go in a custom field.`,
  },
  {
    affects: ({ item }) =>
      customFields({ ...item, fields: [] }, [...mappedKeysOf(item), 'temporary', 'passkeys']).length,
    message: (items) =>
      `Values of ${items} that Bitwarden has no place for, such as a PIN or a Wi-Fi password, become custom fields.`,
  },
  passkeysAsFields(
    passkeysForBitwarden,
    'Bitwarden cannot take some passkeys, such as those with an RSA or Ed25519 key.',
  ),
  {
    affects: ({ item }) => passkeysForBitwarden(item).length > 1,
    message: (items) =>
      `The file has all the passkeys of ${items}, but Bitwarden signs in with only the first of a login.`,
  },
  lostExtras(passkeysForBitwarden),
];

const OVERFLOW_LOSSES: Loss<Converted>[] = [
  {
    affects: ({ hasOlderPasswords }) => hasOlderPasswords,
    message: (items) =>
      `Bitwarden keeps five old passwords for a login. Any others of ${items} become hidden custom fields.`,
  },
  {
    affects: ({ hasLongValues }) => hasLongValues,
    message: (items) =>
      `Values of ${items} are too long for Bitwarden. All of their text is kept, in custom fields and in numbered parts where needed.`,
  },
  {
    affects: ({ hasMovedSignIn }) => hasMovedSignIn,
    message: (items) =>
      `The username, password or authenticator key of ${items} is among them. Its usual place is empty, so Bitwarden will not fill it in.`,
  },
  {
    affects: ({ ciphers }) => ciphers.length > 1,
    message: (items) =>
      `The custom fields of ${items} do not fit in one Bitwarden item, and go on in notes named “continued”.`,
  },
];

function fileOf(converted: readonly Converted[]) {
  const folderIds = new Map(converted.flatMap(({ tag }) => tag ?? []).map((tag) => [tag, crypto.randomUUID()]));
  const file = {
    encrypted: false,
    folders: [...folderIds].map(([tag, id]) => ({ id, name: shortenName(tag) })),
    items: converted.flatMap(({ ciphers, tag = '' }) =>
      ciphers.map((cipher) => ({ ...cipher, folderId: folderIds.get(tag) })),
    ),
  };
  return utf8(JSON.stringify(file, (_key, value: unknown) => value ?? null, 2));
}

/** As few imports as will do. Sorted by folder, since each import makes its folders anew. */
function splitIntoImports(converted: readonly Converted[]): Converted[][] {
  const imports: { members: Converted[]; tags: Set<string>; count: number }[] = [];
  for (const each of converted.toSorted(({ tag: a = '' }, { tag: b = '' }) => Number(a > b) - Number(a < b))) {
    const { ciphers, tag } = each;
    let last = imports.at(-1);
    const isOutOfFolders = tag !== undefined && last?.tags.size === MAX_IMPORTED.folders && !last.tags.has(tag);
    if (!last || isOutOfFolders || last.count + ciphers.length > MAX_IMPORTED.items)
      imports.push((last = { members: [], tags: new Set(), count: 0 }));
    last.members.push(each);
    last.count += ciphers.length;
    if (tag !== undefined) last.tags.add(tag);
  }
  return imports.map(({ members }) => members);
}

export function writeBitwarden(items: readonly PortableItem[]): WriteResult {
  const { temporary, settings, unknownType, brokenText } = LOSSES;
  const { live, warnings } = withoutTrash(items, [...OWN_LOSSES, temporary, settings, unknownType, brokenText]);
  const converted = live.map(toCiphers);
  warnings.push(...warningsFor(converted, OVERFLOW_LOSSES));
  const imports = splitIntoImports(converted);
  if (imports.length <= 1) return { bytes: fileOf(converted), warnings };
  warnings.push(
    `Bitwarden imports at most 7,000 items and 2,000 folders at once, so this export comes in ${imports.length} parts. Import each of them.`,
  );
  return { bytes: fileOf(converted), parts: imports.map(fileOf), warnings };
}
