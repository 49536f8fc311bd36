/** One item as Bitwarden's ciphers. What is too long for its place moves to custom fields, so all of the text arrives. */
import {
  entriesIn,
  fieldOf,
  type Item,
  matchRuleOf,
  otpauthAddress,
  parseTotp,
  type PortableItem,
} from '@holdfast/vault-core/items';
import { BITWARDEN_MATCH } from '../readers/match-rules.ts';
import {
  encryptedSize,
  fitField,
  fits,
  LIST_CHARACTERS,
  MAX_BYTES,
  MAX_OLD_PASSWORDS,
  shortenName,
  splitBySize,
  SUFFIX_BYTES,
  truncateToBytes,
} from './bitwarden-limits.ts';
import { type CustomField, customFields, LOGIN_PARTS } from './custom-fields.ts';
import { splitName } from './names.ts';
import { entryKeysOf, passkeysForBitwarden, toFido2Credential } from './passkeys.ts';

const LABEL_BYTES = 60;
const NOTE = { type: 2, secureNote: { type: 0 } };

/** Bitwarden knows Steam only as `steam://`, and none of the looser spellings. */
function totpOf(item: Item): string | undefined {
  const parsed = parseTotp(item.totp ?? '');
  if ('problem' in parsed || parsed.settings.secret === item.totp) return item.totp;
  if (parsed.settings.steam) return `steam://${parsed.settings.secret}`;
  // The label only repeats the item's own names, and must not crowd out the key.
  const [siteName = '', username] = [item.siteName, item.username ?? ''].map((name) =>
    truncateToBytes(name, LABEL_BYTES),
  );
  return otpauthAddress({ totp: item.totp, siteName, username });
}

/** Each earlier password, with when it was replaced, the latest first. */
function oldPasswords({ item, savedAt, history = [] }: PortableItem) {
  return history.flatMap(({ item: { password } }, index) => {
    const next = history[index - 1] ?? { item, savedAt };
    const lastUsedDate = next.savedAt ?? new Date().toISOString();
    return password && password !== next.item.password ? { lastUsedDate, password } : [];
  });
}

const mappedParts = (field: string, parts: object, except: string) =>
  Object.keys(parts).flatMap((part) => (part === except ? [] : `${field}.${part}`));

/** The entries that Bitwarden has a place for, as `customFields` takes them. */
export function mappedKeysOf(item: Item): string[] {
  const { type, card = {}, identity = {} } = item;
  if (type === 'login') return [...LOGIN_PARTS, ...entryKeysOf(passkeysForBitwarden(item))];
  if (type === 'card') return mappedParts('card', card, 'pin');
  return type === 'identity' ? mappedParts('identity', identity, 'birthDate') : [];
}

/** The item without the values that are too long for their places. None is cut, since a part would pass for the whole. */
function withoutLongValues(item: Item): Item {
  const within = (maxBytes: number, text?: string) => (fits(text ?? '', maxBytes) ? text : undefined);
  const shortParts = (parts: object = {}) =>
    Object.fromEntries(Object.entries(parts).filter(([, text]) => fits(String(text), MAX_BYTES.short)));
  const urls = (item.urls ?? []).filter(({ url }) => fits(url, MAX_BYTES.long));
  return {
    ...item,
    username: within(MAX_BYTES.short, item.username),
    password: within(MAX_BYTES.value, item.password),
    totp: fits(totpOf(item) ?? '', MAX_BYTES.short) ? item.totp : undefined,
    urls: splitBySize(urls, ({ url }) => encryptedSize(url), LIST_CHARACTERS)[0],
    card: shortParts(item.card),
    identity: shortParts(item.identity),
  };
}

function typedPart(item: Item): object {
  const { card = {}, identity = {} } = item;
  if (item.type === 'login') {
    const uris = (item.urls ?? []).map((address) => {
      const rule = matchRuleOf(address);
      return { match: rule ? BITWARDEN_MATCH[rule] : null, uri: address.url };
    });
    const fido2Credentials = passkeysForBitwarden(item).map((passkey) => toFido2Credential(passkey, item));
    const { username, password, passwordChangedAt: passwordRevisionDate } = item;
    return { type: 1, login: { fido2Credentials, uris, username, password, totp: totpOf(item), passwordRevisionDate } };
  }
  if (item.type === 'card') {
    const { holder: cardholderName, brand, number, expiryMonth: expMonth, expiryYear: expYear, code } = card;
    return { type: 3, card: { cardholderName, brand, number, expMonth, expYear, code } };
  }
  if (item.type !== 'identity') return NOTE;
  const { given: firstName, surname: lastName } = splitName(identity.fullName);
  const { street: address1, region: state, nationalId: ssn, city, postalCode, country } = identity;
  const { company, email, phone, passportNumber, licenseNumber } = identity;
  const address = { address1, city, state, postalCode, country };
  return {
    type: 4,
    identity: { firstName, lastName, ...address, company, email, phone, ssn, passportNumber, licenseNumber },
  };
}

/** The parts that fit, and as fields whatever they leave out. */
function fitItem(item: Item) {
  const { siteName, notes: wholeNotes = '', tags = [] } = item;
  const kept = withoutLongValues(item);
  const keptKeys = new Set(entriesIn(kept).map(({ key }) => key));
  const mappedKeys = mappedKeysOf(item);
  const moved: CustomField[] = entriesIn(item)
    .filter(
      (entry) => !keptKeys.has(entry.key) && (mappedKeys.includes(entry.key) || mappedKeys.includes(fieldOf(entry))),
    )
    .map(({ label, value, secret }) => ({ name: label, value, hidden: secret }));
  // Bitwarden's import trims a note, so space at the cut goes with the rest.
  const notes = fits(wholeNotes, MAX_BYTES.long) ? item.notes : truncateToBytes(wholeNotes, MAX_BYTES.long).trimEnd();
  if (notes !== item.notes) moved.push({ name: 'Notes, continued', value: wholeNotes.slice(notes?.length) });
  const [name, folder] = [shortenName(siteName), tags[0] && shortenName(tags[0])];
  if (name !== siteName) moved.push({ name: 'Full name of this item', value: siteName });
  if (tags[0] && folder !== tags[0]) moved.push({ name: 'Full name of its folder', value: tags[0] });
  return { kept, name, notes, moved };
}

export function toCiphers(each: PortableItem) {
  const { item, savedAt } = each;
  const { kept, name, notes, moved } = fitItem(item);
  const [tag, ...otherTags] = item.tags ?? [];
  const old = item.type === 'login' ? oldPasswords(each) : [];
  const passwordHistory = old.filter(({ password }) => fits(password, MAX_BYTES.value)).slice(0, MAX_OLD_PASSWORDS);
  const older = old
    .filter((one) => !passwordHistory.includes(one))
    .map(({ password, lastUsedDate }) => ({
      name: `Old password, until ${lastUsedDate.slice(0, 10)}`,
      value: password,
      hidden: true,
    }));
  const wanted = [
    ...moved,
    ...customFields(item, mappedKeysOf(item)),
    ...(otherTags.length > 0 ? [{ name: 'Tags', value: otherTags.join(', ') }] : []),
    ...older,
  ];
  const fields = wanted.flatMap(fitField);
  const runs = splitBySize(fields, (field) => encryptedSize(field.name + field.value), LIST_CHARACTERS);
  const ciphers = runs.map((run, index) => ({
    id: crypto.randomUUID(),
    organizationId: null,
    ...(index === 0
      ? { name, notes, ...typedPart(kept) }
      : { name: `${shortenName(name, MAX_BYTES.short - SUFFIX_BYTES)} (continued ${index})`, notes: null, ...NOTE }),
    favorite: item.favorite ?? false,
    reprompt: 0,
    fields: run.map((field) => ({ name: field.name, value: field.value, type: field.hidden ? 1 : 0, linkedId: null })),
    passwordHistory: index === 0 && item.type === 'login' ? passwordHistory : null,
    creationDate: item.createdAt,
    revisionDate: savedAt,
    collectionIds: null,
  }));
  return {
    ...each,
    ciphers,
    tag,
    hasLongValues: moved.length > 0 || fields.length > wanted.length,
    hasMovedSignIn:
      item.type === 'login' &&
      (kept.password !== item.password || kept.username !== item.username || kept.totp !== item.totp),
    hasOlderPasswords: older.length > 0,
  };
}

export type Converted = ReturnType<typeof toCiphers>;
