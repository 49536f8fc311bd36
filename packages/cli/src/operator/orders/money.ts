/** Whole dollars with thousands marked, or not, and then cents. Three digits after the only mark could be either. */
const FORMS = [/^(\d+)(?:[.,](\d\d?))?$/, /^(\d{1,3}(?:,\d{3})+)\.(\d\d)$/, /^(\d{1,3}(?:\.\d{3})+),(\d\d)$/];

/** Reads `$50.00`, `-$12.00` and `($370)`, and what a spreadsheet makes of them. Undefined if it is not certain. */
export function readCents(text: string): number | undefined {
  const bare = text.replace(/\s|USD|US\$|\$/gi, '').replace(/[−–]/g, '-');
  const negative = /^(?:-(.+)|(.+)-|\((.+)\))$/.exec(bare);
  const digits = negative ? negative.slice(1).join('') : bare.replace(/^\+/, '');
  const [, dollars, cents = ''] = FORMS.map((form) => form.exec(digits)).find(Boolean) ?? [];
  if (dollars === undefined) return undefined;
  return (negative ? -1 : 1) * Number(dollars.replace(/\D/g, '') + cents.padEnd(2, '0'));
}

export const formatCents = (cents: number) => `$${(cents / 100).toFixed(2)}`;
