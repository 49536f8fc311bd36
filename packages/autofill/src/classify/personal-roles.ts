import { type Field, hasHint, isTyped } from './field.ts';
import { asRole, type DatePart, type Hint } from './hints.ts';
import type { Role } from './types.ts';
import { CARD, CARD_NAME } from './words/card.ts';

const isCard = (field: Field | undefined) => field?.hint?.startsWith('cc-') ?? false;

function nameHint(field: Field, index: number, fields: Field[]): Hint | undefined {
  if (CARD_NAME.test(field.words)) return 'cc-name';
  const isBesideCard = isCard(fields[index - 1]) || isCard(fields[index + 1]);
  if (
    isBesideCard &&
    !hasHint(fields, 'cc-name') &&
    (CARD.test(field.words) || !hasHint(fields, 'address', 'address-line1', 'street-address'))
  ) {
    return 'cc-name';
  }
  const [hasGiven, hasFamily] = [hasHint(fields, 'given-name'), hasHint(fields, 'family-name')];
  if (field.hint === 'name' || hasGiven === hasFamily) return field.hint;
  return hasGiven ? 'family-name' : 'given-name';
}

/** A bare "month" or "year" is a card's expiry beside a card, and a birthday beside a day. */
function dateHint(part: DatePart, index: number, fields: Field[]): Hint | undefined {
  const near = fields.slice(Math.max(0, index - 2), index + 3);
  if (near.some(({ hint }) => hint?.startsWith('bday'))) return `bday-${part}`;
  if (!hasHint(near, 'day')) return part !== 'day' && fields.some(isCard) ? `cc-exp-${part}` : undefined;
  // Any date has these three parts, so the form must also be about a person.
  const isAboutPerson = hasHint(fields, 'given-name', 'name', 'password', 'email', 'username');
  return isAboutPerson && hasHint(near, 'month') ? `bday-${part}` : undefined;
}

/** Settles a hint that depends on the field's neighbours: names, address lines, parts of dates and a card's code. */
export function hintInContext(field: Field, index: number, fields: Field[]): Hint | undefined {
  const { hint, datePart } = field;
  const previous = fields[index - 1];
  switch (hint) {
    case 'name':
    case 'some-name':
      return nameHint(field, index, fields);
    case 'address':
    case 'address-line1':
    case 'street-address': {
      const followsStreet = previous && hasHint([previous], 'address', 'address-line1', 'street-address');
      if (followsStreet && !field.words.includes(' 1 ')) return 'address-line2';
      return hint === 'address' ? 'address-line1' : hint;
    }
    case 'security-code':
    case 'one-time-code':
      return hasHint(fields, 'cc-exp', 'cc-exp-month') || (hint === 'security-code' && fields.some(isCard))
        ? 'cc-csc'
        : hint;
    case 'cc-exp':
      if (datePart === 'day') return undefined;
      return datePart ? `cc-exp-${datePart}` : hint;
    case 'bday':
      if (datePart) return `bday-${datePart}`;
      // Beside `birthMonth`, `birthDay` is the day alone.
      return fields.some((other) => other.hint === 'bday' && other.datePart === 'month') &&
        field.words.includes(' day ')
        ? 'bday-day'
        : hint;
    case 'day':
    case 'month':
    case 'year':
      return dateHint(hint, index, fields);
    default:
      return hint;
  }
}

/** The role that a settled hint gives, if the field is of a type that can hold it. */
export function roleOfHint(field: Field): Role | undefined {
  const role = field.hint === 'some-name' ? 'name' : asRole(field.hint);
  if (!role || role === 'username') return undefined;
  if (isTyped(field)) return role;
  if (field.type === 'textarea')
    return role === 'address-line1' || role === 'street-address' ? 'street-address' : undefined;
  return /^(cc-exp|bday|country|address-level)/.test(role) ? role : undefined;
}
