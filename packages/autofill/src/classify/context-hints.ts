import type { Field, Hint } from './field.ts';
import { codeBoxesOf, isPassword } from './sign-in-roles.ts';
import { DAY, MONTH, YEAR } from './words/card.ts';

const isCard = (field: Field | undefined) => field?.hint?.startsWith('cc-') ?? false;

function datePartOf({ words }: Field): 'day' | 'month' | 'year' | undefined {
  const [day, month, year] = [DAY.test(words.replace(/(birth|b) ?day/g, '')), MONTH.test(words), YEAR.test(words)];
  if (Number(day) + Number(month) + Number(year) !== 1) return undefined;
  return day ? 'day' : month ? 'month' : 'year';
}

function resolve(field: Field, index: number, fields: Field[]): Hint | undefined {
  const { hint } = field;
  const has = (wanted: Hint) => fields.some((other) => other.hint === wanted);
  const hasCard = fields.some(isCard);
  switch (hint) {
    case 'security-code':
    case 'code':
      if (hasCard) return hint === 'security-code' ? 'cc-csc' : undefined;
      if (isPassword(field)) return hint;
      return fields.length <= 2 && !fields.some(isPassword) ? 'one-time-code' : 'unrelated';
    case 'some-name':
      if (isCard(fields[index - 1]) || isCard(fields[index + 1])) return has('cc-name') ? 'name' : 'cc-name';
      if (has('given-name') !== has('family-name')) return has('given-name') ? 'family-name' : 'given-name';
      return hint;
    case 'address':
      return ['address', 'address-line1'].includes(fields[index - 1]?.hint ?? '') ? 'address-line2' : 'address-line1';
    case 'cc-exp':
    case 'bday': {
      const part = datePartOf(field);
      if (!part) return hint;
      if (hint === 'bday') return `bday-${part}`;
      return part === 'day' ? undefined : `cc-exp-${part}`;
    }
    case 'day':
    case 'month':
    case 'year':
      if (hasCard && !has('day') && hint !== 'day') return `cc-exp-${hint}`;
      return has('day') || has('bday') ? `bday-${hint}` : undefined;
    default:
      return hint;
  }
}

/** Settles the hints that depend on a field's neighbours. */
export function inContext(fields: Field[]): Field[] {
  const boxes = new Set(codeBoxesOf(fields));
  return fields.map((field, index) => ({
    ...field,
    hint: boxes.has(field) ? 'one-time-code' : resolve(field, index, fields),
  }));
}
