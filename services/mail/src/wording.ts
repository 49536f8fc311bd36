/** For a person's text in a header or a labelled line, where it must not start a line of its own or reorder one. */
export const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim();

/** One `Label: value` line for each value that is known. */
export function factLines(facts: Record<string, string | null | undefined>): string {
  return Object.entries(facts)
    .flatMap(([label, value]) => (value ? [`${label}: ${oneLine(value)}`] : []))
    .join('\n');
}

export const timeInWords = (time: Date) => time.toUTCString().replace(/:\d\d GMT$/, ' UTC');

export interface NextStep {
  advice: string;
  path: string;
}

/** The shape of every letter to an account's owner: what happened, one next step, and why they were told. */
export function ownerLetterText(publicUrl: string, paragraphs: string[], { advice, path }: NextStep): string {
  return [
    ...paragraphs,
    `${advice}\n${publicUrl}${path}`,
    [
      'Holdfast never asks for your master password or recovery key by email.',
      'If this is not your account, someone gave your address, and you need do nothing.',
      `Choose which letters you get: ${publicUrl}/settings`,
    ].join('\n'),
  ].join('\n\n');
}
