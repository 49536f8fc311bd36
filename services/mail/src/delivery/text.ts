/** For a person's text in a header or a labelled line, where it must not start a line of its own or reorder one. */
export const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim();

/** One `Label: value` line for each value that is known. */
export function labelledLines(facts: Record<string, string | null | undefined>): string {
  return Object.entries(facts)
    .flatMap(([label, value]) => (value ? [`${label}: ${oneLine(value)}`] : []))
    .join('\n');
}

export const formatTime = (time: Date) => time.toUTCString().replace(/:\d\d GMT$/, ' UTC');

interface LinkEmail {
  request: string;
  link: string;
  days: number;
  /** What comes of ignoring the email. */
  otherwise: string;
}

/** The shape of an email to an address that a user has only typed. It names nobody, so it cannot carry their words. */
export function linkEmailText({ request, link, days, otherwise }: LinkEmail): string {
  return [
    request,
    `If that was you, open this link and confirm. It works for ${days} days:\n${link}`,
    `If not, you need do nothing, and ${otherwise}.\nHoldfast never asks for your master password or recovery key by email.`,
  ].join('\n\n');
}
