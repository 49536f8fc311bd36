export const ROLES = [
  'username',
  'email',
  'current-password',
  'new-password',
  'one-time-code',
  'cc-name',
  'cc-number',
  'cc-csc',
  'cc-exp',
  'cc-exp-month',
  'cc-exp-year',
  'name',
  'given-name',
  'additional-name',
  'family-name',
  'organization',
  'tel',
  'street-address',
  'address-line1',
  'address-line2',
  'address-level1',
  'address-level2',
  'postal-code',
  'country',
  'bday',
  'bday-day',
  'bday-month',
  'bday-year',
] as const;

/** What a field is for, as an HTML `autocomplete` token. */
export type Role = (typeof ROLES)[number];

export type FormKind = 'sign-in' | 'sign-up' | 'change-password' | 'other';

/** Fields that are sent together, with or without a `<form>`. */
export interface Form {
  /** The `<form>`, or the nearest element round the fields and their button if they have no `<form>` to themselves. */
  root: Element;
  kind: FormKind;
  /** The fields that have a role, in the order of the page. In a sign-in, the account is always `username`. */
  fields: Map<Element, Role>;
}

export interface ClassifyOptions {
  /** Gives an element's shadow root even if it is closed, which only an extension can. */
  shadowRootOf?: (element: Element) => ShadowRoot | null;
  /** Without it, every field is taken as displayed. */
  isDisplayed?: (field: Element) => boolean;
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
