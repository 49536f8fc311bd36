/** The fields of the types that are a set of parts, as both editors draw them. */
import { expiryWarning, splitExpiry } from './card-expiry.ts';
import { CARD_PARTS, IDENTITY_PARTS, PIN_PARTS, WIFI_PARTS } from './entries.ts';
import type { ItemForm } from './form.ts';
import { OPEN_NETWORK } from './wifi.ts';

export const WIFI_SECURITIES = ['WPA3', 'WPA2', 'WPA', 'WEP', 'Enterprise', OPEN_NETWORK] as const;

interface PartField {
  label: string;
  secret?: boolean;
  required?: boolean;
  inputMode?: 'numeric' | 'tel';
  /** It may also hold letters, which that keyboard lacks. */
  allowsLetters?: boolean;
  placeholder?: string;
  warning?: string;
  options?: (readonly [value: string, label: string])[];
  isFlag?: boolean;
}

type Values = Record<string, string | boolean | undefined>;

function cardFields({ card }: ItemForm): Record<string, PartField> {
  const numeric = (part: keyof typeof CARD_PARTS) => ({ ...CARD_PARTS[part], inputMode: 'numeric' as const });
  return {
    ...CARD_PARTS,
    number: numeric('number'),
    code: numeric('code'),
    expiryMonth: { ...numeric('expiryMonth'), placeholder: 'MM' },
    expiryYear: { ...numeric('expiryYear'), placeholder: 'YY', warning: expiryWarning(card) },
    pin: numeric('pin'),
  };
}

function wifiFields({ wifi: { security = '' } }: ItemForm): Record<string, PartField> {
  const options = [...new Set([...WIFI_SECURITIES, security])].map((each) => [each, each || 'Not set'] as const);
  return {
    ssid: { ...WIFI_PARTS.ssid, required: true },
    ...(security !== OPEN_NETWORK && { password: { ...WIFI_PARTS.password, required: true } }),
    security: { ...WIFI_PARTS.security, options },
    hidden: { ...WIFI_PARTS.hidden, isFlag: true },
  };
}

const FIELDS = {
  card: cardFields,
  identity: (): Record<string, PartField> => IDENTITY_PARTS,
  wifi: wifiFields,
  // A telephone's keyboard, for its * and #.
  pin: (): Record<string, PartField> => ({
    code: { ...PIN_PARTS.code, required: true, inputMode: 'tel', allowsLetters: true },
  }),
};

const hasParts = (type: string): type is keyof typeof FIELDS => Object.hasOwn(FIELDS, type);

/** Undefined for a login, a note, or a type from a later release. */
export function partsToEdit(form: ItemForm) {
  const { type } = form;
  if (!hasParts(type)) return undefined;
  const values: Values = form[type];
  return { group: type, parts: FIELDS[type](form), values };
}

/** What changes in the form when the parts of its type become `values`. */
export function withParts(form: ItemForm, values: Values): Partial<ItemForm> {
  const changed: Partial<ItemForm> = { [form.type]: values };
  const { card, wifi } = changed;
  if (card) {
    const [month, before] = [card.expiryMonth ?? '', form.card.expiryMonth ?? ''];
    // A date that is being typed is left alone, since `03/20` may be on its way to `03/2027`.
    const isPasted = month !== before && !before.startsWith(month) && month.slice(0, -1) !== before;
    return isPasted ? { card: { ...card, ...splitExpiry(month) } } : changed;
  }
  // The item is named after its network until the user names it.
  if (wifi && wifi.ssid !== form.wifi.ssid && ['', form.wifi.ssid].includes(form.siteName))
    return { wifi, siteName: wifi.ssid ?? '' };
  return changed;
}
