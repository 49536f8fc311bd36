import type { Item } from './item.ts';

type Card = NonNullable<Item['card']>;
type Expiry = Pick<Card, 'expiryMonth' | 'expiryYear'>;

/** As two digits. */
const monthIn = (text = '') => /^(0?[1-9]|1[0-2])$/.exec(text.trim())?.[0].padStart(2, '0');
/** As four digits. */
const yearIn = (text = '') => /^(19|20)?\d\d$/.exec(text.trim())?.[0].padStart(4, '20');

const WHOLE_DATES = [
  /^(?<month>\d\d?)\s*[-/.\s]\s*(?<year>\d\d|\d{4})$/,
  /^(?<year>\d{4})[-/](?<month>\d\d?)$/,
  // A phone's numeric keyboard has no slash.
  /^(?<month>\d\d)(?<year>\d\d|\d{4})$/,
];

/** The two parts of a date that is all in one text, such as `03/27`. */
export function splitExpiry(text = ''): Required<Expiry> | undefined {
  const { month, year } = WHOLE_DATES.map((form) => form.exec(text.trim())).find(Boolean)?.groups ?? {};
  const [expiryMonth, expiryYear] = [monthIn(month), yearIn(year)];
  return expiryMonth && expiryYear ? { expiryMonth, expiryYear } : undefined;
}

/** `03` and `2027`, however they were written. A part that makes no sense is missing. */
export const expiryOf = ({ expiryMonth, expiryYear }: Expiry): Expiry =>
  splitExpiry(expiryMonth) ?? { expiryMonth: monthIn(expiryMonth), expiryYear: yearIn(expiryYear) };

const isChanged = (part: keyof Expiry, card: Expiry, before: Expiry) => (card[part] ?? '') !== (before[part] ?? '');

/** Only what was changed is judged, so an odd value from an import never blocks another edit. */
export function expiryFault(card: Expiry, before: Expiry): { field: string; message: string } | undefined {
  const parts = ['expiryMonth', 'expiryYear'] as const;
  const isBlank = (part: keyof Expiry) => !card[part]?.trim();
  if (parts.every(isBlank) || !parts.some((part) => isChanged(part, card, before))) return undefined;
  const read = expiryOf(card);
  const bad = parts.find((part) => !read[part] && (isBlank(part) || isChanged(part, card, before)));
  if (bad === 'expiryMonth') return { field: 'card.expiryMonth', message: 'Enter a month from 1 to 12' };
  if (bad) return { field: 'card.expiryYear', message: 'Enter a year such as 29 or 2029' };
  if (isChanged('expiryYear', card, before) && !isBlank('expiryYear') && yearIn(card.expiryYear) !== read.expiryYear)
    return { field: 'card.expiryYear', message: 'This is not the year that is typed with the month' };
  return undefined;
}

/** A date that was changed is stored in one spelling. */
export function withTidyExpiry(card: Card, before: Expiry): Card {
  if (!isChanged('expiryMonth', card, before) && !isChanged('expiryYear', card, before)) return card;
  const { expiryMonth = card.expiryMonth?.trim(), expiryYear = card.expiryYear?.trim() } = expiryOf(card);
  return { ...card, expiryMonth, expiryYear };
}

/** A card is good through the last day of its month, by the user's clock. "Soon" is that month and the one before. */
export function expiryWarning(card: Expiry, now = new Date()): 'Expired' | 'Expires soon' | undefined {
  const { expiryMonth, expiryYear } = expiryOf(card);
  if (!expiryMonth || !expiryYear) return undefined;
  const monthsLeft = (Number(expiryYear) - now.getFullYear()) * 12 + Number(expiryMonth) - 1 - now.getMonth();
  if (monthsLeft < 0) return 'Expired';
  return monthsLeft <= 1 ? 'Expires soon' : undefined;
}
