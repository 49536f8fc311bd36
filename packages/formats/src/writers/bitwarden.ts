/** Bitwarden's unencrypted JSON, for a personal vault. */
import { utf8 } from '@holdfast/crypto';
import { type Item, otpauthAddress, parseTotp, type PortableItem } from '@holdfast/vault-core/items';
import type { Written } from '../types.ts';
import { customFields, LOGIN_PARTS } from './custom-fields.ts';
import { type Loss, LOSSES, withoutTrash } from './losses.ts';
import { splitName } from './names.ts';

/** Bitwarden knows Steam only as `steam://`, and none of the looser spellings. */
function totpOf(item: Item): string | undefined {
  const parsed = parseTotp(item.totp ?? '');
  if ('problem' in parsed || parsed.settings.secret === item.totp) return item.totp;
  return parsed.settings.steam ? `steam://${parsed.settings.secret}` : otpauthAddress(item);
}

/** Each earlier password, with when it was replaced. */
function passwordHistory({ item, savedAt, history = [] }: PortableItem) {
  return history.flatMap(({ item: { password } }, index) => {
    const next = history[index - 1] ?? { item, savedAt };
    const lastUsedDate = next.savedAt ?? new Date().toISOString();
    return password && password !== next.item.password ? { lastUsedDate, password } : [];
  });
}

const placedParts = (field: string, parts: object, except: string) =>
  Object.keys(parts).flatMap((part) => (part === except ? [] : `${field}.${part}`));

/** The part that depends on the type, and the entries that it has a place for. */
function typedPart(item: Item): [part: object, placed: string[]] {
  const { card = {}, identity = {} } = item;
  if (item.type === 'login') {
    const uris = (item.urls ?? []).map(({ url }) => ({ match: null, uri: url }));
    const { username, password, passwordChangedAt: passwordRevisionDate } = item;
    return [{ type: 1, login: { uris, username, password, totp: totpOf(item), passwordRevisionDate } }, LOGIN_PARTS];
  }
  if (item.type === 'card') {
    const { holder: cardholderName, brand, number, expiryMonth: expMonth, expiryYear: expYear, code } = card;
    return [
      { type: 3, card: { cardholderName, brand, number, expMonth, expYear, code } },
      placedParts('card', card, 'pin'),
    ];
  }
  if (item.type !== 'identity') return [{ type: 2, secureNote: { type: 0 } }, []];
  const { given: firstName, surname: lastName } = splitName(identity.fullName);
  const { street: address1, region: state, nationalId: ssn, city, postalCode, country } = identity;
  const { company, email, phone, passportNumber, licenseNumber } = identity;
  const address = { address1, city, state, postalCode, country };
  return [
    {
      type: 4,
      identity: { firstName, lastName, ...address, company, email, phone, ssn, passportNumber, licenseNumber },
    },
    placedParts('identity', identity, 'birthDate'),
  ];
}

const OWN_LOSSES: Loss[] = [
  {
    affects: ({ history }) => history?.length,
    says: (items) => `Of the earlier versions of ${items}, only a login’s passwords are kept.`,
  },
  {
    affects: ({ item }) => (item.tags?.length ?? 0) > 1,
    says: (items) => `Only the first tag of ${items} becomes a folder. The others go in a custom field.`,
  },
  {
    affects: ({ item }) => customFields({ ...item, fields: [] }, [...typedPart(item)[1], 'temporary']).length,
    says: (items) => `Values of ${items} that Bitwarden has no place for, such as a card’s PIN, become custom fields.`,
  },
];

export function writeBitwarden(items: readonly PortableItem[]): Written {
  const { temporary, settings, unknownType } = LOSSES;
  const { live, warnings } = withoutTrash(items, [...OWN_LOSSES, temporary, settings, unknownType]);
  const folderIds = new Map(live.flatMap(({ item }) => item.tags?.[0] ?? []).map((tag) => [tag, crypto.randomUUID()]));
  const written = live.map((each) => {
    const { item, savedAt } = each;
    const [part, placed] = typedPart(item);
    const [folder = '', ...otherTags] = item.tags ?? [];
    const fields = customFields(item, placed);
    if (otherTags.length > 0) fields.push({ name: 'Tags', value: otherTags.join(', ') });
    return {
      id: crypto.randomUUID(),
      organizationId: null,
      folderId: folderIds.get(folder),
      name: item.siteName,
      notes: item.notes,
      favorite: item.favorite ?? false,
      reprompt: 0,
      ...part,
      fields: fields.map(({ name, value, hidden }) => ({ name, value, type: hidden ? 1 : 0, linkedId: null })),
      passwordHistory: item.type === 'login' ? passwordHistory(each) : null,
      creationDate: item.createdAt,
      revisionDate: savedAt,
      collectionIds: null,
    };
  });
  const file = { encrypted: false, folders: [...folderIds].map(([name, id]) => ({ id, name })), items: written };
  return { bytes: utf8(JSON.stringify(file, (_key, value: unknown) => value ?? null, 2)), warnings };
}
