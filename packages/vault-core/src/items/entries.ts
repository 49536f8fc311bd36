import type { Entry, Item } from './item.ts';
import { DEFAULT_MATCH_LABEL, MATCH_LABELS, matchRuleOf } from './match-rules.ts';
import { describePasskey, ordinaryFields, passkeysOf } from './passkeys.ts';

export const ITEM_TYPES = {
  login: 'Login',
  note: 'Secure Note',
  card: 'Card',
  identity: 'Identity',
  wifi: 'Wi-Fi Network',
  pin: 'PIN',
} as const;

type Part = Pick<Entry, 'label' | 'secret'>;

export const CARD_PARTS: Record<keyof NonNullable<Item['card']>, Part> = {
  holder: { label: 'Cardholder' },
  brand: { label: 'Brand' },
  number: { label: 'Card Number', secret: true },
  code: { label: 'Security Code', secret: true },
  expiryMonth: { label: 'Expiry Month' },
  expiryYear: { label: 'Expiry Year' },
  pin: { label: 'PIN', secret: true },
};

export const IDENTITY_PARTS: Record<keyof NonNullable<Item['identity']>, Part> = {
  fullName: { label: 'Full Name' },
  birthDate: { label: 'Date of Birth' },
  email: { label: 'Email' },
  phone: { label: 'Phone' },
  company: { label: 'Company' },
  street: { label: 'Street' },
  city: { label: 'City' },
  region: { label: 'State or Region' },
  postalCode: { label: 'Postal Code' },
  country: { label: 'Country' },
  passportNumber: { label: 'Passport Number', secret: true },
  licenseNumber: { label: 'License Number', secret: true },
  nationalId: { label: 'National ID', secret: true },
};

export const WIFI_PARTS: Record<keyof NonNullable<Item['wifi']>, Part> = {
  ssid: { label: 'Network Name' },
  password: { label: 'Wi-Fi Password', secret: true },
  security: { label: 'Security' },
  hidden: { label: 'Hidden Network' },
};

export const PIN_PARTS: Record<keyof NonNullable<Item['pin']>, Part> = { code: { label: 'PIN', secret: true } };

const MAIN_SECRETS = new Map([
  ['login', { key: 'password', label: 'Password' }],
  ['card', { key: 'card.number', label: CARD_PARTS.number.label }],
  ['wifi', { key: 'wifi.password', label: WIFI_PARTS.password.label }],
  ['pin', { key: 'pin.code', label: PIN_PARTS.code.label }],
]);

/** The entry that people open an item of this type for, and that one click copies. */
export const mainSecretOf = (type: string): Pick<Entry, 'key' | 'label'> | undefined => MAIN_SECRETS.get(type);

/** An open network has none, for one. */
export function hasMainSecret(item: Item): boolean {
  const key = mainSecretOf(item.type)?.key;
  return key !== undefined && entriesIn(item).some((entry) => entry.key === key);
}

function partsOf(field: string, parts: Record<string, Part>, values: Record<string, string | undefined> = {}): Entry[] {
  return Object.entries(parts).map(([name, part]) => ({ ...part, key: `${field}.${name}`, value: values[name] ?? '' }));
}

function addressEntry({ id, url, match }: NonNullable<Item['urls']>[number]): Entry {
  const rule = matchRuleOf({ match });
  return { key: `urls.${id}`, label: 'Site URL', value: url, ...(rule && { rule: MATCH_LABELS[rule] }) };
}

/** Everything that the user has put in an item, in the order in which it is shown. A passkey comes without its key. */
export function entriesIn(item: Item): Entry[] {
  const { siteName, username = '', password = '', totp = '', notes = '', urls = [], tags = [] } = item;
  return [
    { key: 'siteName', label: 'Name', value: siteName },
    { key: 'username', label: 'Username', value: username },
    { key: 'password', label: 'Password', value: password, secret: true },
    { key: 'temporary', label: 'Temporary Password', value: item.temporary?.password ?? '', secret: true },
    { key: 'totp', label: 'Authenticator Key', value: totp, secret: true },
    ...passkeysOf(item).map((passkey) => ({
      key: `passkeys.${passkey.id}`,
      label: 'Passkey',
      value: describePasskey(passkey),
      createdAt: passkey.createdAt,
    })),
    ...partsOf('card', CARD_PARTS, item.card),
    ...partsOf('identity', IDENTITY_PARTS, item.identity),
    ...partsOf('wifi', WIFI_PARTS, { ...item.wifi, hidden: item.wifi?.hidden ? 'Yes' : '' }),
    ...partsOf('pin', PIN_PARTS, item.pin),
    ...urls.map(addressEntry),
    ...ordinaryFields(item).map(({ id, name, value, hidden }) => ({
      key: `fields.${id}`,
      label: name || 'Custom Field',
      value,
      secret: hidden,
    })),
    { key: 'notes', label: 'Notes', value: notes },
    { key: 'tags', label: 'Tags', value: tags.join(', ') },
  ].filter(({ value }) => value !== '');
}

/** The parts of a card or a network by name, from the entries that an item's page has. Secret ones are blank there. */
export function partsIn(entries: readonly Entry[], field: 'card' | 'wifi'): Record<string, string | undefined> {
  const own = entries.filter((entry) => fieldOf(entry) === field);
  return Object.fromEntries(own.map(({ key, value }) => [key.slice(field.length + 1), value]));
}

export const fieldOf = ({ key }: Pick<Entry, 'key'>): string => key.split('.')[0] ?? key;

/** The entries of `item` that `other` lacks, or has with another value or rule. */
export function differences(item: Item, other: Item): Entry[] {
  const others = new Map(entriesIn(other).map((entry) => [entry.key, entry]));
  return entriesIn(item).flatMap((entry) => {
    const { value, rule } = others.get(entry.key) ?? {};
    if (value === entry.value && rule === entry.rule) return [];
    return rule && !entry.rule ? { ...entry, rule: DEFAULT_MATCH_LABEL } : entry;
  });
}
