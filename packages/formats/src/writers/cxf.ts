/** The FIDO Alliance's Credential Exchange Format 1.0. */
import { randomBytes, toBase64, utf8 } from '@holdfast/crypto';
import { entriesIn, type Item, OPEN_NETWORK, parseTotp, type PortableItem } from '@holdfast/vault-core/items';
import type { WriteResult } from '../types.ts';
import { customFields } from './custom-fields.ts';
import { type Loss, LOSSES, withoutTrash } from './losses.ts';
import { splitName } from './names.ts';
import { entryKeysOf, lostExtras, passkeysAsFields, passkeysForCxf, toCxfPasskey } from './passkeys.ts';

const CONCEALED = 'concealed-string';

/** Other importers refuse a value that does not fit its field's type. */
const SHAPES: Record<string, RegExp> = {
  date: /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/,
  'country-code': /^[A-Z]{2}$/,
  'subdivision-code': /^([A-Z]{2}-)?[A-Z\d]{1,3}$/,
};

const SECURITIES = new Map([
  [OPEN_NETWORK, 'unsecured'],
  ['WEP', 'wep'],
  ['WPA', 'wpa-personal'],
  ['WPA2', 'wpa2-personal'],
  ['WPA3', 'wpa3-personal'],
]);

const newId = () => toBase64(randomBytes(16));
const seconds = (time: string | undefined) => (time ? Math.floor(Date.parse(time) / 1000) : undefined);
const field = (value: string | undefined, fieldType = 'string') => (value ? { fieldType, value } : undefined);

/** The item's standard credentials, and the entries that they have a place for. */
function standardCredentials(item: Item) {
  const values = new Map(entriesIn(item).map(({ key, value }) => [key, value]));
  const mappedKeys = ['urls'];
  const credentials: object[] = [];
  const take = (key: string, fieldType = 'string') => {
    const value = values.get(key);
    if (!value || SHAPES[fieldType]?.test(value) === false) return undefined;
    mappedKeys.push(key);
    return field(value, fieldType);
  };
  const add = (type: string, members: object, isNeeded = false) => {
    if (isNeeded || Object.values(members).some(Boolean)) credentials.push({ type, ...members });
  };

  if (item.type === 'login') {
    const passkeys = passkeysForCxf(item);
    add('basic-auth', { username: take('username'), password: take('password', CONCEALED) }, passkeys.length === 0);
    credentials.push(...passkeys.map(toCxfPasskey));
    mappedKeys.push(...entryKeysOf(passkeys));
    const parsed = parseTotp(item.totp ?? '');
    if ('settings' in parsed) {
      const { secret, period, digits, algorithm, steam } = parsed.settings;
      const names = { username: item.username, issuer: item.siteName };
      add('totp', { secret, period, digits, algorithm: steam ? 'steam' : algorithm.toLowerCase(), ...names });
      // An importer that does not know `steam` must ignore the credential, so that key is a custom field as well.
      if (!steam) mappedKeys.push('totp');
    }
  } else if (item.type === 'card') {
    const { expiryYear = '', expiryMonth = '' } = item.card ?? {};
    const hasExpiry = /^\d{4}$/.test(expiryYear) && /^(0?[1-9]|1[0-2])$/.test(expiryMonth);
    if (hasExpiry) mappedKeys.push('card.expiryYear', 'card.expiryMonth');
    const card = {
      number: take('card.number', CONCEALED),
      fullName: take('card.holder'),
      cardType: take('card.brand'),
      verificationNumber: take('card.code', CONCEALED),
      pin: take('card.pin', CONCEALED),
      expiryDate: hasExpiry ? field(`${expiryYear}-${expiryMonth.padStart(2, '0')}`, 'year-month') : undefined,
    };
    add('credit-card', card, true);
  } else if (item.type === 'identity') {
    const { given, surname } = splitName(take('identity.fullName')?.value);
    add('person-name', { given: field(given), surname: field(surname) }, true);
    add('address', {
      streetAddress: take('identity.street'),
      postalCode: take('identity.postalCode'),
      city: take('identity.city'),
      territory: take('identity.region', 'subdivision-code'),
      country: take('identity.country', 'country-code'),
      tel: take('identity.phone'),
    });
    add('identity-document', {
      identificationNumber: take('identity.nationalId'),
      birthDate: take('identity.birthDate', 'date'),
    });
    add('passport', { passportNumber: take('identity.passportNumber') });
    add('drivers-license', { licenseNumber: take('identity.licenseNumber') });
  } else if (item.type === 'wifi') {
    const { security = '', hidden = false } = item.wifi ?? {};
    mappedKeys.push('type', 'wifi.security', 'wifi.hidden');
    const network = {
      ssid: take('wifi.ssid'),
      networkSecurityType: field(SECURITIES.get(security) ?? security, 'wifi-network-security-type'),
      passphrase: take('wifi.password', CONCEALED),
      hidden: field(String(hidden), 'boolean'),
    };
    add('wifi', network, true);
  }
  if (item.notes || credentials.length === 0)
    credentials.push({ type: 'note', content: { fieldType: 'string', value: item.notes ?? '' } });
  return { credentials, mappedKeys };
}

function itemOf({ item, savedAt }: PortableItem) {
  const { credentials, mappedKeys } = standardCredentials(item);
  const fields = customFields(item, mappedKeys).map(({ name, value, hidden }) => ({
    fieldType: hidden ? CONCEALED : 'string',
    value,
    label: name,
  }));
  return {
    id: newId(),
    creationAt: seconds(item.createdAt),
    modifiedAt: seconds(savedAt),
    title: item.siteName,
    favorite: item.favorite,
    scope: item.urls && { urls: item.urls.map(({ url }) => url), androidApps: [] },
    credentials: fields.length > 0 ? [...credentials, { type: 'custom-fields', fields }] : credentials,
    tags: item.tags,
  };
}

const UNMAPPED_VALUES: Loss = {
  affects: ({ item }) =>
    customFields({ ...item, fields: [] }, [...standardCredentials(item).mappedKeys, 'temporary', 'passkeys']).length,
  message: (items) =>
    `Values of ${items} that this format has no place for, such as a Steam key, a PIN or an email address, become custom fields.`,
};

const MATCH_RULES: Loss = {
  affects: ({ item }) => item.urls?.some(({ match }) => match),
  message: (items) =>
    `The rules for where to offer ${items} are left out, “Never” too. The other manager will use its own default.`,
};

const PASSKEY_LOSSES: Loss[] = [
  passkeysAsFields(passkeysForCxf, 'This format cannot take some passkeys, such as those that count their uses.'),
  lostExtras(passkeysForCxf, (name) => name === 'fido2Extensions'),
];

export function writeCxf(items: readonly PortableItem[]): WriteResult {
  const { history, temporary, settings, passwordDate, unknownType } = LOSSES;
  const { live, warnings } = withoutTrash(items, [
    history,
    UNMAPPED_VALUES,
    MATCH_RULES,
    ...PASSKEY_LOSSES,
    temporary,
    settings,
    passwordDate,
    unknownType,
  ]);
  const file = {
    version: { major: 1, minor: 0 },
    // Holdfast has no one domain, and a file should not say which server it came from.
    exporterRpId: 'holdfast.invalid',
    exporterDisplayName: 'Holdfast',
    timestamp: Math.floor(Date.now() / 1000),
    accounts: [{ id: newId(), username: '', email: '', collections: [], items: live.map(itemOf) }],
  };
  return { bytes: utf8(JSON.stringify(file, undefined, 2)), warnings };
}
