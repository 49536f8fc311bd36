/** What a page puts in place of the characters that it hides by itself. */
const MASK = /[*•●·∙⚫○]/;

/** Whether a field shows this text, with some or all of it hidden. */
export const isMaskOf = (shown: string, text: string): boolean =>
  shown.length === text.length && shown.split('').every((unit, index) => unit === text[index] || MASK.test(unit));

export interface Edit {
  /** What the field showed before and after. */
  before: string;
  after: string;
  /** Where the edit left the caret, which an email field does not say. */
  caret: number | null;
  /** What the user typed, composed or pasted. */
  data: string;
}

/**
 * The user's text after an edit, where `text` is what `before` stood for. Undefined if it would hold a character that
 * did not come from the user.
 */
export function editText(text: string | undefined, { before, after, caret, data }: Edit): string | undefined {
  if (after === data) return data;
  if (text === undefined) return undefined;
  let [head, tail] = [0, 0];
  const maxTail = Math.min(before.length, after.length - (caret ?? 0));
  while (tail < maxTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (head < Math.min(before.length, after.length) - tail && before[head] === after[head]) head++;
  const inserted = after.slice(head, after.length - tail);
  // It may be only a part, since a length limit cuts a paste short and an IME sends its whole word again.
  return data.includes(inserted) ? text.slice(0, head) + inserted + text.slice(text.length - tail) : undefined;
}
