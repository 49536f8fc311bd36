const PRIVATE = [
  /\S+@\S+/g,
  /(?:[\da-f]{0,4}:){2,}[\da-f.]*/gi,
  /\b\d{1,3}(?:\.\d{1,3}){3}\b/g,
  /\+?\(?\d(?:[ ().-]{0,2}\d){6,}/g,
  /(?=[\w+/=-]*\d)[\w+/=-]{24,}/g,
];

/** One line of at most `length` UTF-16 units, with no control character, direction mark or half of a pair. */
export function truncate(text: string, length: number): string {
  const line = text
    .slice(0, length * 4)
    // The two joiners are part of the spelling of Persian and of emoji.
    .replace(/(?!\u200c|\u200d)[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  return line.length <= length ? line : `${line.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A name from the archive, fit to leave the browser: without anything shaped like an address, number or token. */
export function publicName(text: string): string {
  const name = PRIVATE.reduce((rest, pattern) => rest.replace(pattern, '[hidden]'), truncate(text, 300));
  return truncate(name, 60) || 'Unnamed';
}
