/** A page chooses its attributes' length, so only this much of any text is read. */
export const TEXT_LIMIT = 160;

/** Takes the accents off Latin and Greek letters. Other scripts need their marks. */
function fold(text: string): string {
  if (!/[^ -~\s]/.test(text)) return text;
  return text
    .normalize('NFKD')
    .replace(/([a-zα-ω])[\u0300-\u036f]+/g, '$1')
    .normalize('NFC')
    .replaceAll('ı', 'i');
}

/** Turns `billingAddress_2` or `Prénom *` into lower-case words, each with a space on either side. Empty stays empty. */
export function toWords(text: string | null, limit = TEXT_LIMIT): string {
  if (!text) return '';
  const spaced = text
    .slice(0, limit)
    .replace(/[a-z](?=[A-Z\d])|[A-Z](?=[A-Z][a-z]|\d)|\d(?=[A-Za-z])/g, '$& ')
    .toLowerCase();
  const plain = fold(spaced)
    .replace(/[^\p{L}\p{M}\d@]+/gu, ' ')
    .trim();
  return plain && ` ${plain} `;
}

/**
 * A pattern that finds any entry of a list in what `toWords` gives. Entries are regular expressions with no open-ended
 * repeat, in which `_` is an optional space, `<` starts a word and `>` ends one.
 */
export function anyOf(list: string): RegExp {
  const entries = fold(list).trim().split(/\s+/);
  return new RegExp(entries.join('|').replaceAll('_', ' ?').replace(/[<>]/g, ' '));
}
